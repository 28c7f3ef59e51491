import { expect, test } from 'vitest';
import { ladderPage } from '../../../src/play/player/ladder.ts';
import { ensurePlayer } from '../../../src/play/player/players.ts';
import { findPuzzle } from '../../../src/play/puzzle/puzzles.ts';
import { PUZZLE_LADDER, puzzleStats } from '../../../src/play/puzzle/standings.ts';
import { puzzlerOf, savePuzzler } from '../../../src/play/puzzle/tries.ts';
import { readWarmUps } from '../../../src/play/puzzle/warm-ups.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { blindChance } from '../../../tools/puzzles/ease.ts';
import { faultIn } from '../../../tools/puzzles/exhaustive.ts';
import { seededPick } from '../../support/games.ts';
import { startPlay } from '../../support/play.ts';
import { answerFor, missFor } from '../../support/puzzles.ts';

function start() {
  const puzzles = () => Promise.reject(new Error('No puzzle should have to be made'));
  const { play, ann, bob } = startPlay({ random: seededPick(1), workers: { puzzles } });
  const { db } = play;
  const [her, him] = [ann, bob].map((player) => {
    const { playerId } = player.actor;
    const type = async (text: string) => (await player.get({ do: 'type', text })).game;
    return {
      ...player,
      next: () => player.get({ do: 'nextPuzzle' }),
      solve: () => type(answerFor(db, playerId)),
      miss: () => type(missFor(db, playerId)),
      rate(rating: number, deviation: number) {
        ensurePlayer(db, playerId);
        savePuzzler(db, playerId, { rating, deviation, volatility: 0.06, tried: 30, solved: 15 });
      },
    };
  });
  return { play, db, ann: her, bob: him };
}

const told = ({ puzzle: { title, rating, terms, note } }) =>
  [title, rating, terms, note].flatMap((each) => (each ? ENGLISH.tell(each) : [])).join(' | ');

test('three warm-ups come first, explain the task, count down, and change no rating however they end', async () => {
  const { play, db, ann } = start();
  const first = await ann.next();
  expect(told(first)).toMatch(/^Puzzle warm-up 1 of 3 \| Rating 1500 \(not at stake\).*2 more.*by themselves are free/);
  expect([(await ann.next()).id, first.actions.nextPuzzle.isReady]).toEqual([first.id, false]);
  const strengths = () => db.prepare('SELECT rating, deviation, in_pool FROM puzzles WHERE is_warm_up').all();
  const before = strengths();

  const missed = await ann.miss();
  expect(told(missed)).toContain('2 warm-ups left');
  expect(missed.puzzle).toMatchObject({ state: 'missed', isMissStern: false, suggestsLessons: true });
  await ann.next();
  expect((await ann.get({ do: 'hint' })).hint.kind).toBe('move');
  await ann.solve();
  await ann.next();
  expect(told(await ann.solve())).toMatch(/^Puzzle warm-up 3 of 3.*Your next puzzle is rated/);

  expect([strengths(), before.some(({ in_pool }) => in_pool)]).toEqual([before, false]);
  expect([puzzleStats(play, '1'), ladderPage(play, PUZZLE_LADDER, '10', '1').players]).toEqual([null, 0]);
  expect((await ann.next()).puzzle).toMatchObject({ isAtStake: true, isWarmUp: false });
});

test('the first rated misses take little, show no loss, and bring easier puzzles', async () => {
  const { play, db, ann } = start();
  for (const step of Array(3).fill([ann.next, ann.solve]).flat()) await step();
  const [ratings, difficulties] = [[], []];
  for (let misses = 0; misses < 3; misses++) {
    difficulties.push(findPuzzle(db, (await ann.next()).dealId).rating);
    const missed = await ann.miss();
    expect(told(missed)).toMatch(/Rating \d+ \(finding your level\)/);
    expect(missed.puzzle).toMatchObject({ change: null, isMissStern: false, suggestsLessons: misses === 2 });
    ratings.push(Math.round(puzzlerOf(play, '1').rating));
  }
  expect(ratings).toEqual([1460, 1380, 1260]);
  expect(difficulties[2]).toBeLessThan(difficulties[0] - 300);
});

test('a first Only move is a warm-up, but a player who was rated without warm-ups gets none', async () => {
  const { ann, bob } = start();
  for (const step of Array(3).fill([ann.next, ann.solve]).flat()) await step();
  async function nextOnlyMove(player) {
    for (;;) {
      player.rate(1600, 60);
      const game = await player.next();
      if (game.puzzle.goal.code === 'puzzle.onlyMove') return game;
      expect(game.puzzle.isAtStake).toBe(true);
      await player.solve();
    }
  }
  const hers = await nextOnlyMove(ann);
  expect(told(hers)).toMatch(/^Puzzle warm-up \|.*Not rated.*All moves but one lose/);
  expect([(await ann.next()).id, (await ann.miss()).puzzle.isMissStern]).toEqual([hers.id, false]);
  expect(told(await nextOnlyMove(ann))).toMatch(/first try is rated.*Just one move/);
  expect(told(await nextOnlyMove(bob))).toMatch(/first try is rated.*All moves but one lose/);
  expect(told(await bob.miss())).toMatch(/Rating \d+ \(−\d+\)/);
});

test('a first puzzle that the player chose explains the task too, and the warm-ups still follow', async () => {
  const { ann } = start();
  expect(told(await ann.get({ do: 'dayPuzzle' }))).toContain('by themselves are free');
  expect((await ann.miss()).puzzle.isMissStern).toBe(false);
  expect(told(await ann.next())).toContain('Puzzle warm-up 1 of 3');
});

test('blind taps often solve the warm-ups, but can also miss them', { tags: ['slow'] }, () => {
  const warmUps = readWarmUps();
  for (const puzzle of warmUps) expect(blindChance(puzzle)).toSatisfy((chance) => chance > 0.1 && chance < 1);
  expect(faultIn(warmUps.at(-1))).toBeNull();
});

test('a warm-up that a friend has shared does not hold up a rated player', async () => {
  const { db, ann, bob } = start();
  await ann.next();
  const id = db.prepare('SELECT deal_id FROM puzzle_tries').pluck().get();
  bob.rate(1900, 60);
  const shared = await bob.get({ do: 'sharedPuzzle', id });
  expect([shared.puzzle.isWarmUp, shared.actions.nextPuzzle.isReady]).toEqual([true, true]);
  expect((await bob.next()).puzzle.isAtStake).toBe(true);
});
