import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '../../../src/dates/day.ts';
import { formatBoard } from '../../../src/notation/format-board.ts';
import { leaderboard } from '../../../src/play/daily/standings.ts';
import { existingGame } from '../../../src/play/game/access.ts';
import { replay } from '../../../src/play/game/game.ts';
import { kindOf } from '../../../src/play/game/kind.ts';
import { challengeWins } from '../../../src/play/share/challenge.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { cardOf, rankOf, suitOf } from '../../../src/rules/card.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { CLOSES_AT, DAY, solutionOf, startPlayers } from '../../support/players.ts';

const onPost = (db, { dealId }) => challengeWins(db, { venueId: 'club', dealId, gameId: null })[0];
const positionsOf = ({ start }) => replay(start, solutionOf(start)).map((step) => step.before);
const firstMove = ({ start }) => solutionOf(start).split(' ')[0];

/** The columns in reverse, and each suit swapped with the other of its colour. */
function disguised({ columns, cells, foundations, ruleset }) {
  const swap = (card) => (card === null ? null : cardOf(rankOf(card), 3 - suitOf(card)));
  const swapped = columns.map((column) => column.map(swap));
  return { ruleset, columns: swapped.toReversed(), cells: cells.map(swap), foundations: foundations.toReversed() };
}

describe('help after a win', () => {
  test('leaves both that win and a later one that was already made', async () => {
    const { ann, db, play } = startPlayers();
    await ann.deal(1);
    const first = await ann.win(3);
    await ann.deal(1);
    const second = await ann.win();
    await ann.act('review', { game: first });
    expect(onPost(db, second)).toMatchObject({ moves: second.cursor, assisted: false });
    expect(existingGame(play, second.id).assisted).toBe(false);
    expect(statsOf(play, 'ann').standard).toMatchObject({ wins: 1, assistedWins: 0, overPar: 0 });
  });

  test('is warned of, and then marks the next game from its first board, as the post does', async () => {
    const { ann, db, play } = startPlayers();
    await ann.deal(1);
    const first = await ann.win(3);
    expect(first.actions.review.warning.code).toBe('mark.warningAfterWin');
    const { game: reviewed } = await ann.act('review', { game: first });
    expect([reviewed.assisted, reviewed.actions.review.warning, reviewed.notices]).toEqual([false, undefined, []]);

    expect((await ann.deal(1)).notices.at(-1).says.code).toBe('mark.assisted');
    expect((await ann.win()).best.assisted).toBe(true);
    expect(onPost(db, first)).toMatchObject({ moves: first.cursor, assisted: false });
    expect(statsOf(play, 'ann').standard.overPar).toBe(6);
  });

  test('does not mark the same line played again by Redo, but does mark a new one', async () => {
    const { ann } = startPlayers();
    await ann.deal(1);
    const won = await ann.win(1);
    await ann.watchSolver();
    expect((await ann.act('restart')).notices.at(-1).says.code).toBe('mark.nextWin');
    expect((await ann.act('redo', { count: 500 })).assisted).toBe(false);
    await ann.act('restart');
    expect(await ann.win()).toMatchObject({ assisted: true, best: won.best });
  });
});

describe('help before a win', () => {
  test('marks a game that was begun earlier and set aside, whatever the clock says', async () => {
    const { ann, db, clock } = startPlayers();
    await ann.type(firstMove(await ann.deal(1)));
    await ann.deal(1);
    await ann.watchSolver();
    clock.now -= 60_000;
    await ann.act('takeBack', { game: ann.game() });
    await ann.act('restart');
    const won = await ann.win();
    expect([won.assisted, onPost(db, won).assisted]).toEqual([true, true]);
  });

  test.each([
    ['the deal', (game) => game.start],
    ['the deal in disguise', (game) => disguised(game.start)],
    ['a middle position', (game) => positionsOf(game)[20]],
    ['the last position of its line', (game) => positionsOf(game).at(-1)],
  ])('on an import of %s marks the deal, and the other way round', async (_, boardOf) => {
    const { ann, bob } = startPlayers();
    const game = await ann.deal(1);
    await ann.type(firstMove(game));
    await ann.act('importText', { input: formatBoard(boardOf(game)) });
    expect(ann.game().assisted).toBe(false);
    await ann.watchSolver();
    expect((await ann.act('takeBack', { game: ann.game() })).game.assisted).toBe(true);
    expect((await ann.act('importText', { input: formatBoard(boardOf(game)) })).game.assisted).toBe(true);

    // Bob has the board from a friend, and meets the deal only afterwards.
    await bob.act('importText', { input: formatBoard(boardOf(game)) });
    await bob.act('hint');
    expect((await bob.deal(1)).assisted).toBe(true);
    expect((await bob.deal(2)).assisted).toBe(false);
  });

  test('is known by the cards after hundreds of other deals', async () => {
    const { ann, db } = startPlayers();
    const { start, id } = await ann.deal(1);
    await ann.act('hint');
    const other = await ann.deal(2);
    db.exec(`WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 300)
             INSERT INTO deals (number, cells, variant, layout, verdict)
               SELECT 5000 + i, cells, variant, layout, 'unknown' FROM n, deals WHERE id = ${other.dealId};
             INSERT INTO games (id, player_id, deal_id, kind, is_public, updated_at)
               SELECT ${id} + number, 'ann', id, 'practice', 0, 0 FROM deals WHERE number > 5000`);
    expect((await ann.act('takeUpPosition', { position: start })).game.assisted).toBe(true);
  });

  test("reaches the same cards with more cells, but no other player, variant or deal's positions", async () => {
    const { ann, bob } = startPlayers();
    await ann.deal(2, { ...STANDARD, cells: 3 });
    await ann.act('hint');
    expect((await ann.deal(2)).assisted).toBe(true);
    expect((await bob.deal(2)).assisted).toBe(false);
    const baker = numberedDeal(2, { ...STANDARD, variant: 'baker' });
    expect((await ann.act('takeUpPosition', { position: baker })).game.assisted).toBe(false);

    for (const number of [3, 4, 5, 6]) {
      const { game } = await ann.act('takeUpPosition', { position: positionsOf(await bob.deal(number)).at(-8) });
      expect(game.assisted).toBe(false);
      await ann.act('hint');
    }
  });

  test("is not one's own replay, nor help that failed to come", async () => {
    const review = () => Promise.reject(new Error('The thread died'));
    const { ann } = startPlayers({ workers: { review } });
    const game = await ann.type(firstMove(await ann.deal(1)));
    await ann.act('replay', { game, whose: 'mine' });
    await expect(ann.act('review', { game })).rejects.toThrow('died');
    expect(ann.game()).toMatchObject({ assisted: false, coached: false });
  });
});

describe('a daily', () => {
  test('keeps its secrets while it is at stake, and asks before any hint', async () => {
    const { ann, play, clock } = startPlayers();
    const game = await ann.type(firstMove(await ann.act('daily')));
    const allowed = () =>
      ['hint', 'review', 'replay', 'export'].filter((use) => !kindOf(play, ann.game()).bars?.(play, ann.game(), use));
    expect(allowed()).toEqual(['hint']);
    expect((await ann.act('hint')).hint).toBeNull();
    await expect(ann.act('backToWinnable', { game })).rejects.toMatchObject({ code: 'refusal.hintFirst' });
    expect(ann.game().coached).toBe(false);
    clock.now = CLOSES_AT;
    expect(allowed()).toEqual(['hint']);
    clock.now += HOUR_MS;
    expect(allowed()).toHaveLength(4);
  });

  test('cannot be imported at any position, until it is no longer at stake', async () => {
    const { ann, clock } = startPlayers();
    const positions = positionsOf(await ann.act('daily'));
    const refused = (position) =>
      expect(ann.act('takeUpPosition', { position })).rejects.toMatchObject({ code: 'refusal.importIsDaily' });
    for (const position of positions) await refused(position);
    await refused(disguised(positions.at(-10)));
    clock.now = CLOSES_AT;
    await refused(positions.at(-1));
    clock.now += HOUR_MS;
    expect((await ann.act('takeUpPosition', { position: positions.at(-1) })).game.title.code).toBe('title.import');
  });

  test.each([true, false])('is shared after the close as the standings have it (solver seen: %s)', async (watched) => {
    const { ann, play, clock } = startPlayers();
    await ann.act('daily');
    const { cursor } = await ann.win(5);
    clock.now = CLOSES_AT + 1;
    if (watched) await ann.watchSolver();
    await ann.act('restart');
    const again = await ann.win();
    expect(again.assisted).toBe(watched);
    const { outcome } = await ann.act('share', { game: again, channelId: 'general' });
    const win = { moves: outcome.moves, assisted: outcome.assisted, ms: outcome.ms };
    expect(win).toMatchObject({ moves: cursor, assisted: false });
    expect(leaderboard(play, 'club', { span: 'day', day: DAY }).rows[0].result).toMatchObject(win);
  });

  test('credits its best line only to an unaided winner, and watching it marks the past daily', async () => {
    const { ann, bob, clock } = startPlayers();
    await ann.act('daily');
    await ann.act('hint', { consented: true });
    await ann.win();
    clock.now = CLOSES_AT;
    expect(await bob.act('bestLine', { day: DAY })).toMatchObject({ byWinner: false, winner: { playerId: 'ann' } });
    expect((await bob.act('day', { day: DAY })).game).toMatchObject({ title: { code: 'title.past' }, assisted: true });

    const fair = startPlayers();
    await fair.ann.act('daily');
    await fair.ann.win();
    fair.clock.now = CLOSES_AT;
    expect((await fair.ann.act('bestLine', { day: DAY })).byWinner).toBe(true);
    expect((await fair.bob.act('day', { day: DAY })).game.assisted).toBe(false);
  });

  test('keeps a hint through forget-me, which leaves no other record of help', async () => {
    const { ann, db } = startPlayers();
    await ann.deal(1);
    await ann.act('hint');
    await ann.act('daily');
    await ann.act('hint', { consented: true });
    await ann.act('forget');
    expect(db.prepare('SELECT count(*) FROM help_seen').pluck().get()).toBe(0);
    expect(await ann.act('daily')).toMatchObject({ assisted: true, coached: true });
  });
});
