import { describe, expect, test, vi } from 'vitest';
import { HOUR_MS } from '../../../src/dates/day.ts';
import { formatBoard } from '../../../src/notation/format-board.ts';
import { createGame, openGame } from '../../../src/play/game/access.ts';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { replay } from '../../../src/play/game/game.ts';
import { viewOf } from '../../../src/play/game/view.ts';
import { beginRequest } from '../../../src/play/index.ts';
import { rememberPost } from '../../../src/play/posts/posts.ts';
import { challengeSubject } from '../../../src/play/share/challenge.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { quickVerdict } from '../../../src/solver/quick-verdict.ts';
import { WorkerFailed, WorkersBusy } from '../../../src/workers/workers.ts';
import { gate } from '../../support/board.ts';
import { CLOSES_AT, DAY, solutionOf, startPlayers } from '../../support/players.ts';

// In deal 1, each after the one before.
const [STILL_WINNABLE, LOSING, HOPELESS, INTO_DEAD_END] = ['1d 7b 5a 87 3c', '52', 'd8', '5d'];
const LOST = `${STILL_WINNABLE} ${LOSING}`;
const DEAD_END = `${LOST} ${HOPELESS} ${INTO_DEAD_END}`;

const solve = async (position, { known }) => quickVerdict(position, 15_000, known);

function start(workers = {}) {
  const verdict = vi.fn(solve);
  const world = startPlayers({ workers: { verdict, expectVerdicts() {}, ...workers } });
  const [ann, bob] = [world.ann, world.bob].map((player) => ({
    ...player,
    turn: (coach: boolean) => player.act('settings', { change: { coach } }),
    ask: (game = player.game()) => player.act('coach', { game }),
    view: () => viewOf(world.play, player.actor, player.game()),
  }));
  return { ...world, verdict, ann, bob };
}

async function coached(workers = {}) {
  const world = start(workers);
  await world.ann.turn(true);
  await world.ann.deal(1);
  return world;
}

const given = (verdict: string) => ({ state: 'given', verdict, canGoBack: verdict === 'lost' });
const barred = (code: string) => ({ state: 'barred', whyNot: { code } });

describe('verdicts', () => {
  test('follow every change of position, with a search only where nothing is known', async () => {
    const { ann, verdict } = await coached();
    await ann.type(STILL_WINNABLE);
    const first = await ann.ask();
    expect(first).toMatchObject({ verdict: 'winnable', canGoBack: false });
    expect([Object.keys(first), first.game.coach]).toEqual([['game', 'verdict', 'canGoBack'], given('winnable')]);
    expect((await ann.type(LOSING)).coach).toEqual({ state: 'due' });
    expect(await ann.ask()).toMatchObject({ verdict: 'lost', canGoBack: true });
    expect((await ann.type(HOPELESS)).coach).toEqual(given('lost'));
    expect((await ann.act('undo', { count: 4 })).coach).toEqual(given('winnable'));
    expect((await ann.act('redo', { count: 4 })).coach).toEqual(given('lost'));
    // These workers have no search for it.
    expect(await ann.act('backToWinnable', { game: ann.game() })).toMatchObject({
      cursor: 5,
      coach: given('winnable'),
    });
    expect((await ann.act('restart')).coach).toEqual(given('winnable'));
    expect((await ann.type(ann.game().deal.solution.slice(0, 8))).coach).toEqual(given('winnable'));
    expect(verdict).toHaveBeenCalledTimes(2);
  });

  test('a search out of budget is not called lost, until a dead end or a hint proves it', async () => {
    const { ann, verdict } = await coached();
    verdict.mockResolvedValue({ verdict: 'unknown' });
    await ann.type(LOST);
    expect(await ann.ask()).toMatchObject({ verdict: 'unknown', canGoBack: false });
    expect((await ann.type(`${HOPELESS} ${INTO_DEAD_END}`)).coach).toEqual(given('lost'));
    expect((await ann.act('undo', { count: 2 })).coach).toEqual(given('unknown'));
    expect((await ann.act('hint')).game.coach).toEqual(given('lost'));
  });

  test.each([
    [new WorkersBusy('full'), 0],
    [new WorkerFailed('died'), 1],
  ])('%s gives unknown and no mark, and the next request searches again', async (error, logged) => {
    const { ann, verdict, play } = await coached();
    const onFault = vi.fn();
    Object.assign(play, { onFault });
    verdict.mockRejectedValueOnce(error);
    await ann.type(LOST);
    expect((await ann.ask()).game).toMatchObject({ coach: given('unknown'), assisted: false });
    expect((await ann.ask()).game).toMatchObject({ coach: given('lost'), assisted: true });
    expect(onFault).toHaveBeenCalledTimes(logged);
  });

  test('refuse no move or hint meanwhile, are shared by two clients, and are dropped for a position left', async () => {
    const { held, calls, open } = gate(solve);
    const { ann } = await coached({ verdict: held });
    await ann.type('1d 7b');
    const left = ann.ask();
    await ann.type('5a 87 3c 52');
    const both = Promise.all([ann.ask(), ann.ask()]);
    expect((await ann.act('hint')).hint.kind).toBe('lost');
    expect(calls.map(([, { signal }]) => signal.aborted)).toEqual([true, false]);
    open();
    expect([await left, ...(await both)]).toMatchObject([null, { verdict: 'lost' }, { verdict: 'lost' }]);
  });
});

describe('the mark', () => {
  test('comes with the first verdict after a move, and leaves an earlier win alone', async () => {
    const { ann } = start();
    await ann.deal(1);
    expect([(await ann.win()).coach, await ann.ask()]).toEqual([undefined, null]);
    await ann.turn(true);
    expect([ann.view().coach, await ann.ask()]).toEqual([undefined, null]);
    await ann.act('restart');
    expect((await ann.ask()).game).toMatchObject({ coach: given('winnable'), coached: false });
    // It lies on the solver's line, which must not show before the mark.
    expect(await ann.act('redo')).toMatchObject({ coach: { state: 'due' }, coached: false });
    expect((await ann.ask()).game).toMatchObject({
      coach: given('winnable'),
      coached: true,
      best: { assisted: false },
    });
    await ann.turn(false);
    await ann.deal(1);
    expect((await ann.win()).assisted).toBe(true);
  });

  test.each([
    ['the coach is turned off', ({ ann }) => ann.turn(false)],
    ['the move is undone', ({ ann }) => ann.act('undo')],
    ['another deal takes its place', ({ ann }) => ann.deal(2)],
    ['the client leaves', ({ hasLeft }) => hasLeft.mockReturnValue(true)],
    ['the player is forgotten', ({ ann }) => ann.act('forget')],
  ])('is not made if %s during the search', async (_, interrupt) => {
    const { held, open } = gate(solve);
    const { ann, play, db } = await coached({ verdict: held });
    const hasLeft = vi.fn(() => false);
    const asked = beginRequest(play, { ...ann.actor, hasLeft }).perform({ do: 'coach', game: await ann.type(LOST) });
    await interrupt({ ann, hasLeft });
    open();
    expect([await asked, db.prepare('SELECT * FROM help_seen').all()]).toEqual([null, []]);
  });

  test('cannot be put on a game by another player, who sees no verdict', async () => {
    const { ann, bob } = await coached();
    await bob.turn(true);
    expect([await bob.ask(await ann.type(LOST)), ann.game().coached]).toEqual([null, false]);
  });
});

describe('no coach', () => {
  const firstMove = ({ start }) => solutionOf(start).split(' ')[0];

  test('in a daily, a puzzle or a kind that does not say that it is practice', async () => {
    const { ann, play } = await coached();
    expect((await ann.type(firstMove(await ann.act('daily')))).coach).toMatchObject(barred('coach.practiceOnly'));
    expect([await ann.ask(), ann.game().coached]).toEqual([null, false]);
    expect((await ann.act('puzzle')).coach).toMatchObject(barred('coach.practiceOnly'));
    play.kinds.later = { slot: { name: 'later' }, title: () => ({}), view: (...all) => all.at(-1) };
    openGame(play, ann.actor, createGame(play, ann.actor, { deal: ann.game().deal, kind: 'later' }));
    expect(ann.view().coach).toMatchObject(barred('coach.practiceOnly'));
  });

  test("on a daily's cards for as long as it is at stake, however they were reached", async () => {
    const { ann, bob, clock } = await coached();
    await ann.act('daily');
    expect((await ann.deal(900, { ...STANDARD, cells: 3 })).coach).toMatchObject(barred('coach.dealIsRanked'));
    const { start: tomorrows } = await ann.deal(901);
    const input = formatBoard(replay(tomorrows, solutionOf(tomorrows))[3].after);
    expect((await ann.act('importText', { input })).game.coach).toEqual(given('winnable'));

    clock.now = CLOSES_AT + 1;
    expect(ann.view().coach).toMatchObject(barred('coach.dealIsRanked'));
    expect((await ann.deal(900)).coach).toMatchObject(barred('coach.dealIsRanked'));
    await bob.turn(true);
    expect((await bob.act('day', { day: DAY })).game.coach).toEqual(given('winnable'));
    clock.now += HOUR_MS;
    expect(ann.view().coach).toEqual(given('winnable'));
  });

  test("in a race, or on a running race's deal", async () => {
    const { ann, bob, clock, play, db } = await coached();
    const { race } = await ann.act('openRace', { wish: {} });
    await bob.act('joinRace', { race: race.id });
    await ann.act('startRace', { race: race.id });
    clock.now += 60_000;
    const { coach, start: cards } = await ann.act('playRace', { race: race.id });
    expect(coach).toMatchObject(barred('coach.practiceOnly'));
    const deal = saveDeal(db, { ...cards, columns: cards.columns.toReversed() }, { verdict: 'unknown' });
    await ann.act('turnTo', { id: createGame(play, ann.actor, { deal, kind: 'import' }).id });
    expect(ann.view().coach).toMatchObject(barred('coach.dealIsRanked'));
  });

  test("on a rated puzzle's cards until it has been tried", async () => {
    const { ann, play, db } = await coached();
    const { start: cards } = await ann.act('puzzle');
    db.exec('UPDATE puzzle_tries SET is_rated = 1');
    const deal = saveDeal(db, cards, quickVerdict(cards, 15_000));
    await ann.act('turnTo', { id: createGame(play, ann.actor, { deal, kind: 'import' }).id });
    expect(ann.view().coach).toMatchObject(barred('coach.dealIsRanked'));
    db.exec("UPDATE puzzle_tries SET outcome = 'missed'");
    expect(ann.view().coach).toEqual(given('winnable'));
  });

  test("on a challenge's deal, where its post would rank the player and while that is kept up to date", async () => {
    const { ann, play, clock } = await coached();
    const challenge = { venueId: 'club', dealId: ann.game().deal.id, gameId: null };
    const messageId = String(BigInt(clock.now - Date.UTC(2015, 0)) << 22n);
    rememberPost(play, { venueId: 'club', channelId: '1', messageId, inChannel: true }, challengeSubject(challenge));
    const elsewhere = () => viewOf(play, { ...ann.actor, venueId: 'home' }, ann.game()).coach;
    expect([ann.view().coach, elsewhere()]).toMatchObject([barred('coach.dealIsRanked'), given('winnable')]);
    await ann.act('challenge', { wish: { ruleset: STANDARD, number: 1 } });
    expect(elsewhere()).toMatchObject(barred('coach.dealIsRanked'));
    const input = formatBoard(replay(numberedDeal(1), STILL_WINNABLE)[4].after);
    expect((await ann.act('importText', { input })).game.coach).toMatchObject(barred('coach.dealIsRanked'));
    expect((await ann.deal(2)).coach).toEqual(given('winnable'));
    clock.now += 31 * 24 * HOUR_MS;
    expect((await ann.deal(1)).coach).toEqual(given('winnable'));
  });
});

describe('the offer', () => {
  const review = async () => ({
    movesNeeded: [],
    mistakes: [],
    finding: { kind: 'unsure', lastWinnable: null, lostBy: 6 },
  });

  test.each([
    ['a dead end', (ann) => ann.type(`${HOPELESS} ${INTO_DEAD_END}`)],
    ['a hint', async (ann) => (await ann.act('hint')).game],
    ['a review', async (ann) => (await ann.act('review', { game: ann.game() })).game],
  ])('comes when %s tells of the loss, and in that game only', async (_, learn) => {
    const { ann } = start({ review });
    await ann.deal(1);
    expect((await ann.type(LOST)).actions.coach).toBeUndefined();
    expect((await learn(ann)).actions.coach).toMatchObject({ isReady: true });
    await ann.deal(1);
    expect((await ann.type(DEAD_END)).actions.coach).toBeUndefined();
  });

  test('is taken with one command, twice or on an old board, and never made to one who has had the coach', async () => {
    const { ann, bob } = start();
    await ann.act('settings', { change: { coach: false, fourColour: true } });
    await ann.deal(1);
    const game = await ann.type(DEAD_END);
    expect((await ann.act('undo')).actions.coach).toBeDefined();
    await ann.act('acceptCoach', { game });
    const accepted = await ann.act('acceptCoach', { game });
    expect([accepted.coach, accepted.coached, accepted.actions.coach]).toEqual([{ state: 'due' }, false, undefined]);

    await bob.turn(true);
    await bob.turn(false);
    await bob.deal(1);
    expect((await bob.type(DEAD_END)).actions.coach).toBeUndefined();
  });

  test('waits for a game in which the coach could work', async () => {
    const { ann } = start({ hint: async () => ({ verdict: 'impossible' }) });
    await ann.act('daily');
    await ann.type('1a 2b 3c 4d');
    const { hint, game } = await ann.act('hint', { consented: true });
    expect([hint.kind, game.actions.coach]).toEqual(['lost', undefined]);
    await ann.deal(1);
    expect((await ann.type(DEAD_END)).actions.coach).toBeDefined();
  });
});
