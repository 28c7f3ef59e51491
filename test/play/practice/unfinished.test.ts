import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../src/dates/day.ts';
import { DailyClosed } from '../../../src/play/daily/attempt.ts';
import { NotYourGame, Outdated } from '../../../src/play/game/access.ts';
import { gamesOnOffer } from '../../../src/play/game/list.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { CLOSES_AT, DAY, startPlayers } from '../../support/players.ts';

/** What may be done with a game changes with the others on offer, so that is left out. */
const started = ({ actions: _, ...game }, setAside = null) => ({
  game,
  setAside: setAside?.title ?? null,
});

async function begin(player, number: number) {
  await player.deal(number);
  return player.type('1a');
}

test('Take back returns to the game that was set aside, past a win, and then to the win', async () => {
  const { ann, play } = startPlayers();
  const left = await begin(ann, 617);
  await ann.deal(1);
  const won = await ann.win();
  const next = await ann.deal(2);
  expect((await gamesOnOffer(play, ann.actor)).map(({ id }) => id)).toEqual([next.id, left.id, won.id]);
  expect((await ann.act('takeBack', { game: next })).game).toMatchObject(started(left).game);
  expect(await ann.act('takeBack', { game: left })).toMatchObject(started(won, left));
  expect((await ann.act('takeBack', { game: won })).game).toMatchObject(started(left).game);
});

test('a game without moves is not kept', async () => {
  const { ann } = startPlayers();
  await ann.deal(1);
  expect((await ann.deal(2)).actions.takeBack).toBeUndefined();
});

test('the last ten unfinished games are on offer, the latest set aside first', async () => {
  const { ann, bob, play } = startPlayers();
  const games = [];
  for (let number = 1; number <= 12; number++) games.push(await begin(ann, number));
  await begin(bob, 1);
  await bob.deal(2);
  const offered = async () => (await gamesOnOffer(play, ann.actor)).map(({ number }) => number);
  expect(await offered()).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  expect(statsOf(play, 'ann')).toMatchObject({ standard: { games: 1, wins: 0 }, inProgress: 11 });
  expect(await ann.act('turnTo', { id: games[1].id })).toMatchObject(started(games[1], games[11]));
  expect(await offered()).toEqual([2, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  await expect(bob.act('turnTo', { id: games[5].id })).rejects.toThrow(NotYourGame);
});

test('turning to the daily sets nothing aside, and fails once it has closed', async () => {
  const { ann, clock } = startPlayers();
  const daily = await ann.act('daily');
  await begin(ann, 1);
  expect(await ann.act('turnTo', { id: daily.id })).toMatchObject(started(daily));
  clock.now = CLOSES_AT + HOUR_MS;
  await expect(ann.act('turnTo', { id: daily.id })).rejects.toThrow(DailyClosed);
});

test('commands act on the board that answered an outdated press', async () => {
  const { ann } = startPlayers();
  const old = await ann.deal(617);
  await ann.type('1a');
  await ann.act('daily');
  await expect(ann.act('tap', { game: old, from: '2' })).rejects.toThrow(Outdated);
  expect(await ann.type('2b')).toMatchObject({ id: old.id, cursor: 2 });
});

const WISH = { wish: { ruleset: STANDARD, number: 1 } };

test.each([
  ['a challenge', 'challenge', async () => WISH],
  ["someone else's deal", 'takeUp', async () => WISH],
  ['a past daily', 'day', async () => ({ day: DAY })],
  [
    "someone else's import",
    'copy',
    async (bob) => ({ of: (await bob.act('takeUpPosition', { position: numberedDeal(1) })).game.id }),
  ],
])('%s is resumed when taken up again, and dealt afresh once won', async (_, command, fieldsOf) => {
  const { ann, bob, clock, play } = startPlayers();
  clock.now = CLOSES_AT + HOUR_MS;
  const fields = await fieldsOf(bob);
  await ann.act(command, fields);
  const begun = await ann.type('1a');
  expect(await ann.act(command, fields)).toMatchObject(started(begun));
  expect(statsOf(play, 'ann').standard).toBeNull();

  const other = await begin(ann, 2);
  expect(await ann.act(command, fields)).toMatchObject(started(begun, other));
  await ann.act('restart');
  await ann.win();
  expect((await ann.act(command, fields)).game.steps).toEqual([]);
});
