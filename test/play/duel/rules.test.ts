import { expect, test } from 'vitest';
import { storeOpenDuels } from '../../../bench/live/duels.ts';
import { formatBoard } from '../../../src/notation/format-board.ts';
import { tallyOf } from '../../../src/play/duel/duels.ts';
import { duelReport } from '../../../src/play/duel/index.ts';
import { MOST_OPEN_DUELS } from '../../../src/play/duel/inviting.ts';
import { MOST_INVITATIONS } from '../../../src/play/duel/limits.ts';
import { findGame } from '../../../src/play/game/index.ts';
import { downloadOf } from '../../../src/play/history/download.ts';
import { historyOf } from '../../../src/play/history/index.ts';
import { tidy } from '../../../src/play/index.ts';
import { isPlayer } from '../../../src/play/player/index.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { DAY, HOUR, padded, sketchyAnalyse } from '../../support/club.ts';
import { seededPick } from '../../support/games.ts';
import { requestsOf, startPlay } from '../../support/play.ts';
import { thriftyWorkers } from '../../support/workers.ts';

const place = { venueId: '10', channelId: '11', inChannel: true };

function startField() {
  const { play, clock } = startPlay({
    random: seededPick(15),
    workers: { ...thriftyWorkers, analyse: sketchyAnalyse },
  });
  function person(name: string) {
    const { actor, ask, get } = requestsOf(play, { playerId: name, guildId: '10', venueId: '10', name });
    const invitation = ({ actor: guest }) => ({ do: 'invite', guest, place, difficulty: null });
    const refused = async (command) => (await ask(command)).refusal?.code;
    const open = (duel: number) => get({ do: 'playDuel', duel });
    return {
      ...{ actor, get, refused, open },
      invite: async (guest) => (await get(invitation(guest))).id,
      whyNotInvite: (guest) => refused(invitation(guest)),
      async win(duel: number, extra = 0) {
        const { start, solution } = findGame(play.db, (await open(duel)).id).deal;
        return (await get({ do: 'type', text: padded(start, solution, extra) })).game;
      },
      giveUp: (duel: number) => get({ do: 'giveUpDuel', duel, consented: true }),
      verdicts: async () => (await historyOf(play, actor, {})).entries.map(({ verdict }) => ENGLISH.tell(verdict)),
    };
  }
  const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map(person);
  async function started(host = ann, guest = bob) {
    const duel = await host.invite(guest);
    for (const player of [host, guest]) await player.open(duel);
    return duel;
  }
  const results = (duel: number) => duelReport(play, duel).players.map(({ result }) => result);
  const count = (table: string) => play.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  return { play, clock, person, ann, bob, cat, started, results, count };
}

test('fewest moves wins, equal counts draw, a win beats none, and the score runs on whoever invites', async () => {
  const { play, clock, ann, bob, cat, started, results } = startField();
  const end = (player, duel, how) => (how === 'gives up' ? player.giveUp(duel) : how !== null && player.win(duel, how));
  const duels = [];
  for (const [host, guest, ends, expected] of [
    [ann, bob, [1, 2], ['won', 'lost']],
    [bob, ann, [2, 2], ['drawn', 'drawn']],
    [ann, cat, [1, 'gives up'], ['won', 'lost']],
    [bob, ann, [null, 9], ['lost', 'won']],
    [ann, bob, ['gives up', null], ['unwon', 'unwon']],
    [bob, ann, [0, 'gives up'], ['won', 'lost']],
  ]) {
    const duel = await started(host, guest);
    await end(host, duel, ends[0]);
    expect(results(duel)).toEqual([null, null]);
    await end(guest, duel, ends[1]);
    clock.time += ends.includes(null) ? DAY : 1;
    expect(results(duel)).toEqual(expected);
    duels.push(duel);
  }
  expect([duels[0], duels[5]].map((duel) => duelReport(play, duel).score)).toEqual([
    { host: 1, guest: 0, draws: 0 },
    { host: 1, guest: 2, draws: 1 },
  ]);
  expect(tallyOf(play.db, 'Ann')).toEqual({ won: 3, lost: 1, drawn: 1, unwon: 1 });
  expect(await bob.verdicts()).toEqual(['Won', 'Draw', 'Lost']);
});

test('the day runs from the acceptance, and what is played after it is in no result or replay', async () => {
  const { play, clock, ann, bob, results } = startField();
  const duel = await ann.invite(bob);
  clock.time += DAY - 1;
  const { deal } = findGame(play.db, (await bob.open(duel)).id);
  const [first, ...rest] = deal.solution.split(' ');
  clock.time += DAY - 1;
  await bob.get({ do: 'type', text: first });
  expect(results(duel)).toEqual([null, null]);
  clock.time++;
  const { game } = await bob.get({ do: 'type', text: rest.join(' ') });
  expect([game.state, game.best, results(duel)]).toEqual(['won', null, ['unwon', 'unwon']]);
  expect(game.notices.map(({ says }) => says.code)).toEqual(['duel.winNotCounted']);
  expect((await historyOf(play, bob.actor, {})).entries).toMatchObject([
    { moves: 1, verdict: { values: { result: 'unwon' } } },
  ]);
  expect((await ann.get({ do: 'duelLine', duel, seat: 'guest' })).steps).toHaveLength(1);
  expect(await ann.refused({ do: 'playDuel', duel })).toBe('refusal.duelIsOver');
});

test('until the end nobody can import the board, and no download has its cards or moves', async () => {
  const { play, ann, bob, cat, started } = startField();
  const duel = await started();
  const won = await ann.win(duel);
  const mirrored = { ...won.start, columns: won.start.columns.toReversed() };
  const importing = { do: 'importText', input: formatBoard(mirrored) };
  const downloads = async () =>
    String(await Promise.all([ann, bob].map(async ({ actor }) => (await downloadOf(play, actor)).data)));
  for (const player of [ann, bob, cat]) expect(await player.refused(importing)).toBe('refusal.importIsDuel');
  for (const command of [
    { do: 'duelLine', duel, seat: 'host' },
    { do: 'share', game: won, channelId: '11' },
  ])
    expect(await ann.refused(command)).toBe('refusal.duelStillOn');
  expect(await downloads()).not.toContain(won.moves.slice(0, 20));
  await bob.giveUp(duel);
  expect(await cat.refused(importing)).toBeUndefined();
  expect(await downloads()).toContain(won.moves.slice(0, 20));
});

test('among hundreds of open duels, no board can be imported', { tags: ['slow'] }, async () => {
  const { play, cat } = startField();
  await storeOpenDuels(play.db, play.now, 502);
  const refused = (index: number) =>
    cat.refused({ do: 'importText', input: formatBoard(numberedDeal(2_000_000 + index)) });
  for (const index of [0, 1, 499, 500, 501]) expect(await refused(index)).toBe('refusal.importIsDuel');
  expect(await refused(502)).toBeUndefined();
});

test('an unanswered invitation counts for nobody, and leaves nothing of someone who never played', async () => {
  const { play, clock, ann, bob, count } = startField();
  const duel = await ann.invite(bob);
  await ann.win(duel);
  clock.time += DAY;
  expect(await bob.refused({ do: 'playDuel', duel })).toBe('duel.uncounted');
  expect([tallyOf(play.db, 'Ann').won, await ann.verdicts(), isPlayer(play.db, 'Bob')]).toEqual([
    0,
    ['Not counted'],
    false,
  ]);
  await tidy(play);
  expect(['duellists', 'duel_invitations', 'duels WHERE guest_name IS NOT NULL'].map(count)).toEqual([0, 0, 0]);
  clock.time += 8 * DAY;
  await tidy(play);
  expect([count('duels'), await ann.whyNotInvite(bob)]).toEqual([0, undefined]);
});

test('a decline pauses that host for a day, even if they are forgotten, and the setting stops all', async () => {
  const { clock, ann, bob, cat } = startField();
  const duel = await ann.invite(bob);
  expect([await ann.whyNotInvite(bob), await bob.whyNotInvite(ann)]).toEqual([
    'refusal.duelIsOpen',
    'refusal.alreadyInvited',
  ]);
  clock.time += 20 * HOUR;
  await bob.get({ do: 'declineDuel', duel });
  await ann.get({ do: 'forget' });
  clock.time += DAY - 1;
  expect(await ann.whyNotInvite(bob)).toBe('refusal.duelPaused');
  clock.time++;
  expect(await ann.whyNotInvite(bob)).toBeUndefined();
  await bob.get({ do: 'settings', change: { duels: false } });
  expect([await cat.whyNotInvite(bob), await bob.whyNotInvite(cat)]).toEqual(['refusal.duelsAreOff', undefined]);
});

test('invitations are limited for the sender and the receiver, but not those that are accepted', async () => {
  const { ann, bob, cat, person, started } = startField();
  const crowd = Array.from({ length: MOST_OPEN_DUELS }, (_, index) => person(`Player ${index}`));
  const sent = [];
  for (const other of crowd.slice(0, MOST_INVITATIONS)) {
    sent.push(await ann.invite(other));
    await other.invite(bob);
  }
  expect([await ann.whyNotInvite(cat), await cat.whyNotInvite(bob)]).toEqual([
    'refusal.tooManyInvitations',
    'refusal.guestIsBusy',
  ]);
  await crowd[0].open(sent[0]);
  for (const other of crowd.slice(MOST_INVITATIONS)) await started(ann, other);
  expect([await ann.whyNotInvite(cat), await cat.whyNotInvite(ann)]).toEqual([
    'refusal.tooManyDuels',
    'refusal.guestIsBusy',
  ]);
});

test('both players and a second press wait for one deal', async () => {
  const { ann, bob, count } = startField();
  const duel = await ann.invite(bob);
  const [hers, his, again] = await Promise.all([ann, bob, bob].map((player) => player.open(duel)));
  expect([his.dealId, again.id, count('deals'), count('games')]).toEqual([hers.dealId, his.id, 1, 2]);
});
