import { expect, test } from 'vitest';
import { findGame } from '../../../src/play/game/game.ts';
import { exportCurrentGame } from '../../../src/play/game/queries.ts';
import { forgetPlayer } from '../../../src/play/player/forget.ts';
import { progressOf, raceRecord } from '../../../src/play/race/racers.ts';
import { raceReport } from '../../../src/play/race/report.ts';
import { COUNTDOWN_MS, LOBBY_MS } from '../../../src/play/race/terms.ts';
import { keepRaces } from '../../../src/play/race/upkeep.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { leadChanges } from '../../../src/render/race-lead.ts';
import { positionOf } from '../../../src/rules/edit.ts';
import { cardsHome, isWon } from '../../../src/rules/position.ts';
import { MINUTE, sketchyAnalyse } from '../../support/club.ts';
import { seededPick } from '../../support/games.ts';
import { requestsOf, startPlay } from '../../support/play.ts';
import { thriftyWorkers } from '../../support/workers.ts';

function startTrack(analyse = sketchyAnalyse) {
  const { play, clock } = startPlay({ random: seededPick(15), workers: { ...thriftyWorkers, analyse } });
  const racerNamed = (name: string) => {
    const actor = { playerId: name, guildId: '10', venueId: '10', name };
    const { ask, get } = requestsOf(play, actor);
    /** Plays the solver's line from where the board is, up to `short` moves before its end. */
    const run = async (race: number, short = 0) => {
      const { id, cursor } = await get({ do: 'playRace', race });
      const line = findGame(play.db, id).deal.solution.split(' ');
      await get({ do: 'type', text: line.slice(cursor, line.length - short).join(' ') });
      return get({ do: 'playRace', race });
    };
    return { actor, get, run, refused: async (command) => (await ask(command)).refusal?.code };
  };
  const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map(racerNamed);
  async function lobby(host, ...rivals) {
    const { race } = await host.get({ do: 'openRace', wish: {} });
    for (const rival of rivals) await rival.get({ do: 'joinRace', race: race.id });
    return race.id;
  }
  async function started(host, ...rivals) {
    const race = await lobby(host, ...rivals);
    await host.get({ do: 'startRace', race });
    clock.time += COUNTDOWN_MS;
    return race;
  }
  const order = (race: number) => raceReport(play, race).racers.map(({ rank, name }) => `${rank} ${name}`);
  const phase = (race: number) => raceReport(play, race).race.phase;
  return { play, clock, ann, bob, cat, racerNamed, lobby, started, order, phase };
}

test('a lobby takes 2 to 25, and whoever has been in it longest starts it first', async () => {
  const { ann, bob, cat, racerNamed, lobby, order } = startTrack();
  const race = await lobby(ann);
  expect(await ann.refused({ do: 'startRace', race })).toBe('refusal.raceNeedsRival');
  const crowd = Array.from({ length: 23 }, (_, index) => racerNamed(`P${index}`));
  for (const racer of [bob, bob, ...crowd]) await racer.get({ do: 'joinRace', race });
  expect(order(race)).toHaveLength(25);
  expect(await cat.refused({ do: 'joinRace', race })).toBe('refusal.raceFull');
  expect(await bob.refused({ do: 'startRace', race })).toBe('refusal.notRaceHost');

  await ann.get({ do: 'leaveRace', race });
  const first = await bob.get({ do: 'startRace', race });
  expect(await bob.get({ do: 'startRace', race })).toEqual(first);
  expect(await cat.refused({ do: 'joinRace', race })).toBe('refusal.raceNotOpen');
});

test('a player is in one race at a time, until its lobby lapses or they finish', async () => {
  const { play, clock, ann, bob, cat, lobby, started, phase } = startTrack();
  const [first, second] = [await lobby(ann), await lobby(bob)];
  expect(await ann.refused({ do: 'joinRace', race: second })).toBe('refusal.inAnotherRace');
  expect(await ann.refused({ do: 'openRace', wish: {} })).toBe('refusal.inAnotherRace');
  clock.time += LOBBY_MS;
  expect(await cat.refused({ do: 'joinRace', race: first })).toBe('refusal.raceNotOpen');
  expect([phase(first), raceRecord(play.db, 'Ann')]).toEqual(['lapsed', { races: 0, wins: 0 }]);

  const race = await started(ann, bob);
  await ann.run(race);
  await lobby(ann);
  expect(await bob.refused({ do: 'openRace', wish: {} })).toBe('refusal.inAnotherRace');
});

test('the deal is a new shuffle that the solver has won, and there is no board before the start', async () => {
  const verdicts = [{ verdict: 'unknown' }, { verdict: 'impossible' }];
  const { play, clock, ann, bob, cat, started } = startTrack(
    (...given) => verdicts.shift() ?? sketchyAnalyse(...given),
  );
  const { id: race } = (await ann.get({ do: 'openRace', wish: { difficulty: 'hard' } })).race;
  await bob.get({ do: 'joinRace', race });
  expect(await ann.refused({ do: 'playRace', race })).toBe('refusal.raceNotStarted');
  await ann.get({ do: 'startRace', race });
  clock.time += COUNTDOWN_MS - 1;
  expect(await ann.refused({ do: 'resume', slot: 'race' })).toBe('refusal.raceCountdown');
  expect(play.db.prepare('SELECT * FROM games').all()).toEqual([]);

  clock.time++;
  expect(await cat.refused({ do: 'playRace', race })).toBe('refusal.notInRace');
  const [hers, his] = [await ann.run(race), await bob.run(race)];
  expect(hers).toMatchObject({ dealId: his.dealId, number: null, difficulty: 'hard' });
  expect(isWon(positionOf(hers))).toBe(true);
  const next = await ann.get({ do: 'playRace', race: await started(ann, bob) });
  expect(next.start).not.toEqual(hers.start);
});

test('finishers rank by time and the rest by cards home, and no later move counts', async () => {
  const { play, clock, ann, bob, cat, racerNamed, started, order, phase } = startTrack();
  const [dan, eve, fay] = ['Dan', 'Eve', 'Fay'].map(racerNamed);
  const race = await started(ann, bob, cat, dan, eve, fay);
  clock.time += MINUTE;
  const behind = await dan.run(race, 1);
  // In the same millisecond.
  await cat.run(race);
  await bob.run(race);
  await cat.get({ do: 'undo' });
  clock.time += 9 * MINUTE - 1;
  await keepRaces(play);
  expect(phase(race)).toBe('running');

  // The end is not written yet.
  clock.time++;
  await dan.get({ do: 'type', text: findGame(play.db, behind.id).deal.solution.split(' ').at(-1) });
  await ann.run(race);
  expect(order(race)).toEqual(['1 Cat', '2 Bob', '3 Dan', '4 Ann', '4 Eve', '4 Fay']);
  expect(raceReport(play, race).racers.slice(0, 3)).toMatchObject([
    { finishMs: MINUTE, cardsHome: 52, moves: behind.cursor + 1 },
    { finishMs: MINUTE },
    { finishMs: null, cardsHome: cardsHome(positionOf(behind)) },
  ]);
  expect(['Cat', 'Bob', 'Eve'].map((id) => raceRecord(play.db, id))).toEqual([
    { races: 1, wins: 1 },
    { races: 1, wins: 0 },
    { races: 1, wins: 0 },
  ]);
  expect(statsOf(play, 'Cat').standard).toBeNull();
});

test('Undo is free and takes cards off the count, and a race that nobody finishes has no winner', async () => {
  const { play, clock, ann, bob, started, order, phase } = startTrack();
  const race = await started(ann, bob);
  const home = cardsHome(positionOf(await ann.run(race, 1)));
  clock.time += MINUTE;
  await ann.get({ do: 'undo', count: 500 });
  const [first] = raceReport(play, race).racers;
  expect(progressOf(play.db, first)).toEqual([
    [0, home],
    [MINUTE, 0],
  ]);
  await bob.run(race, 1);
  for (const racer of [ann, bob]) await racer.get({ do: 'giveUp', race, consented: true });
  expect([phase(race), order(race)]).toEqual(['ended', ['1 Bob', '2 Ann']]);
  expect(raceRecord(play.db, 'Bob')).toEqual({ races: 1, wins: 0 });
  expect(await ann.refused({ do: 'winnersLine', race })).toBe('refusal.raceHasNoWinner');
});

test('all help waits for the end, for a finisher and an onlooker too', async () => {
  const { play, clock, ann, bob, cat, started } = startTrack();
  const race = await started(ann, bob);
  const [won, open] = [await ann.run(race), await bob.run(race, 20)];
  const asks = [
    ...['hint', 'backToWinnable', 'review'].map((name) => [bob, { do: name, game: open }]),
    [bob, { do: 'replay', game: open, whose: 'solver' }],
    [ann, { do: 'replay', game: won, whose: 'mine' }],
    [ann, { do: 'review', game: won }],
    [cat, { do: 'winnersLine', race }],
  ];
  for (const [racer, command] of asks) expect(await racer.refused(command), command.do).toBe('refusal.raceStillOn');
  expect(() => exportCurrentGame(play, ann.actor)).toThrow('The export waits');
  for (const position of [open.start, positionOf(open)])
    expect(await cat.refused({ do: 'takeUpPosition', position })).toBe('refusal.importIsRace');

  clock.time += 10 * MINUTE;
  expect((await bob.get({ do: 'hint', game: open })).hint.kind).toBe('move');
  expect(exportCurrentGame(play, ann.actor)).toContain(won.moves);
  expect((await cat.get({ do: 'winnersLine', race })).steps).toHaveLength(won.cursor);
  expect((await cat.get({ do: 'takeUpPosition', position: open.start })).game.coached).toBe(true);
});

test('all who ask for a rematch at once get one lobby, on the same terms', async () => {
  const { ann, bob, order } = startTrack();
  const { id: race } = (await ann.get({ do: 'openRace', wish: { minutes: 3, difficulty: 'easy' } })).race;
  await bob.get({ do: 'joinRace', race });
  await ann.get({ do: 'startRace', race });
  expect(await ann.refused({ do: 'rematch', race })).toBe('refusal.rematchTooSoon');
  for (const racer of [ann, bob]) await racer.get({ do: 'giveUp', race, consented: true });
  const [hers, his] = await Promise.all([ann, bob].map((racer) => racer.get({ do: 'rematch', race })));
  expect(hers.race).toMatchObject({ id: his.race.id, minutes: 3, difficulty: 'easy' });
  expect([hers.isNew !== his.isNew, order(his.race.id).length]).toEqual([true, 2]);
});

test('nobody is left waiting for a player who is forgotten, and nobody inherits their win', async () => {
  const { play, ann, bob, cat, lobby, started, order, phase } = startTrack();
  const alone = await lobby(cat);
  await forgetPlayer(play, 'Cat');
  expect(phase(alone)).toBe('lapsed');

  const race = await started(ann, bob, cat);
  for (const racer of [ann, bob]) await racer.run(race);
  await forgetPlayer(play, 'Cat');
  expect(phase(race)).toBe('ended');
  await forgetPlayer(play, 'Ann');
  expect([order(race), raceRecord(play.db, 'Bob')]).toEqual([['2 Bob'], { races: 1, wins: 0 }]);
});

test('the lead passes to whoever gets ahead, by a move or by a rival’s undo, and not by drawing level', () => {
  const courses = [
    [
      [1, 2],
      [5, 6],
      [7, 1],
    ],
    [
      [2, 2],
      [3, 4],
    ],
  ] as const;
  expect(leadChanges(courses).map(({ ms, leader }) => `${ms}:${leader}`)).toEqual(['1:0', '3:1', '5:0', '7:1']);
});
