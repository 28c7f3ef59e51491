import { expect, test } from 'vitest';
import { formatMove } from '../../../src/notation/line.ts';
import { exportCurrentGame } from '../../../src/play/game/queries.ts';
import { forgetPlayer } from '../../../src/play/player/forget.ts';
import { ladderPage } from '../../../src/play/player/ladder.ts';
import { ensurePlayer } from '../../../src/play/player/players.ts';
import { BAND_SIZE, BANDS, ensureStarters, refillPuzzles } from '../../../src/play/puzzle/pool.ts';
import { puzzleOf, puzzleViewOf } from '../../../src/play/puzzle/progress.ts';
import { countDaySolvers, countFresh, findPuzzle } from '../../../src/play/puzzle/puzzles.ts';
import { PUZZLE_LADDER } from '../../../src/play/puzzle/standings.ts';
import { addPuzzlerTo, puzzlerOf, savePuzzler } from '../../../src/play/puzzle/tries.ts';
import { carryOver } from '../../../src/play/restore/carry-over.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { cardOf, rankOf, suitOf } from '../../../src/rules/card.ts';
import { realMoves } from '../../../src/rules/choices.ts';
import { LAST_DEAL } from '../../../src/rules/deal.ts';
import { playLine } from '../../../src/rules/line.ts';
import { isWon } from '../../../src/rules/position.ts';
import { unwrap } from '../../../src/rules/result.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { applyMove } from '../../../src/rules/step.ts';
import { HIGHEST_OBVIOUS } from '../../../src/solver/puzzle/estimate.ts';
import { winningMoves } from '../../../src/solver/puzzle/short-win.ts';
import { snapshotOf } from '../../../src/table/server/table.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { seededPick } from '../../support/games.ts';
import { startPlay } from '../../support/play.ts';
import {
  answerFor,
  gameNow,
  missFor,
  ONLY_MOVE,
  onlyPuzzles,
  STARTERS,
  WIN_IN_2,
  WIN_IN_3,
} from '../../support/puzzles.ts';
import { thriftyWorkers } from '../../support/workers.ts';

function start(puzzles = [], options = {}) {
  const { play, ...rest } = startPlay({ random: seededPick(1), ...options });
  const { db } = play;
  const ids = onlyPuzzles(db, ...puzzles);
  const [ann, bob] = [rest.ann, rest.bob].map((player) => {
    const { playerId } = player.actor;
    const game = () => gameNow(db, playerId);
    const type = async (text: string) => (await player.get({ do: 'type', text })).game;
    return {
      ...{ ...player, game, type },
      next: () => player.get({ do: 'nextPuzzle' }),
      solve: () => type(answerFor(db, playerId)),
      miss: () => type(missFor(db, playerId)),
      progress: () => puzzleViewOf(play, game()),
      rating: () => puzzlerOf(play, playerId).rating,
      refusalOf: async (command) => (await player.ask(command)).refusal?.code,
    };
  });
  return { play, db, ids, ann, bob };
}

/** With its columns and cells in reverse, and the red suits swapped for the black. */
function disguised({ ruleset, columns, cells, foundations }) {
  const swap = (card) => (card === null ? null : cardOf(rankOf(card), suitOf(card) ^ 1));
  return {
    ruleset,
    columns: columns.map((column) => column.map(swap)).reverse(),
    cells: cells.map(swap).reverse(),
    foundations: foundations.map((_, suit) => foundations[suit ^ 1]),
  };
}

function setRating(db, playerId: string, rating: number, deviation = 60) {
  ensurePlayer(db, playerId);
  savePuzzler(db, playerId, { rating, deviation, volatility: 0.06, tried: 30, solved: 15 });
}

test('each move is judged at once, and a first try moves both ratings', async () => {
  const { play, ann, bob } = start([WIN_IN_3]);
  const game = await ann.next();
  await ann.type('26');
  expect(ann.progress()).toMatchObject({ state: 'open', firstTry: null });
  expect(game.actions.nextPuzzle.isReady).toBe(false);
  expect(ann.rating()).toBe(1500);
  await ann.type('12 71');
  expect(ann.progress()).toMatchObject({ state: 'solved', change: `+${Math.round(ann.rating()) - 1500}` });
  expect(ann.rating()).toBeGreaterThan(1500);
  const beaten = findPuzzle(play.db, game.dealId).rating;
  expect(beaten).toBeLessThan(1300);

  await bob.next();
  await bob.miss();
  expect(bob.progress().state).toBe('missed');
  expect(bob.rating()).toBeLessThan(1500);
  expect(findPuzzle(play.db, game.dealId).rating).toBeGreaterThan(beaten);
  expect(await bob.refusalOf({ do: 'move', move: realMoves(bob.game().steps[0].after)[0] })).toBe('refusal.puzzleOver');
});

test('of all first moves just one is right, and each miss says why', async () => {
  for (const puzzle of [WIN_IN_3, ONLY_MOVE]) {
    const { ann, ids } = start([puzzle]);
    await ann.get({ do: 'sharedPuzzle', id: ids[0] });
    const right = [];
    for (const move of realMoves(puzzle.start)) {
      await ann.get({ do: 'move', move });
      const { state, note } = ann.progress();
      if (state === 'missed') expect(ENGLISH.tell(note)).toMatch(/^You played [^\n]+\. [^\n]+\.$/);
      else right.push(move);
      await ann.get({ do: 'restart' });
    }
    expect(right).toEqual([puzzle.line[0]]);
  }
});

test('later on, any move that still wins in time is right', async () => {
  const secondMoves = ({ start, goal, line }) => winningMoves(applyMove(start, line[0]).after, goal.moves - 1);
  const puzzle = STARTERS.find((each) => each.goal.moves === 3 && secondMoves(each).length > 1);
  const { ann } = start([puzzle]);
  await ann.next();
  await ann.get({ do: 'move', move: puzzle.line[0] });
  for (const move of secondMoves(puzzle)) {
    await ann.get({ do: 'move', move });
    expect(ann.progress()).toMatchObject({ state: 'open', firstTry: null });
    await ann.get({ do: 'undo' });
  }
});

test('an illegal move, and a tap with several meanings, cost nothing', async () => {
  const { ann } = start([WIN_IN_2]);
  const { revision } = await ann.next();
  expect(await ann.refusalOf({ do: 'type', text: '82 13' })).toBe('refusal.noMoveMade');
  expect(await ann.refusalOf({ do: 'tap', game: ann.game(), from: '8' })).toBe('refusal.whichPlace');
  expect([ann.game().revision, ann.rating(), ann.progress().firstTry]).toEqual([revision, 1500, null]);
});

test.for(['1a 82 56', '1a 82 56 13', '1a 13'])('the typed line %s stops at its first wrong move', async (line) => {
  const { ann } = start([WIN_IN_2]);
  await ann.next();
  expect((await ann.type(line)).moves).toBe('1a');
});

test('only the first try is rated, and only its board shows the change', async () => {
  const { ann } = start([WIN_IN_2]);
  await ann.next();
  await ann.miss();
  const rating = ann.rating();
  for (const again of [ann.miss, ann.solve]) {
    await ann.get({ do: 'restart' });
    await again();
    expect([ann.rating(), ann.progress().change, ann.progress().firstTry]).toEqual([rating, null, 'missed']);
  }
});

test('a wrong move that is taken back in the same batch is still a miss', async () => {
  const { ann } = start([WIN_IN_2]);
  const edits = [
    { do: 'move', move: { from: '1', to: 'a' } },
    { do: 'undo', count: 1 },
  ];
  await ann.get({ do: 'edit', game: await ann.next(), edits });
  expect(ann.progress()).toMatchObject({ state: 'open', firstTry: 'missed' });
});

test('a hint gives the right move, and counts as a miss', async () => {
  const { ann } = start([WIN_IN_3]);
  await ann.next();
  for (let moves = 0; moves < 3; moves++) {
    const { hint } = await ann.get({ do: 'hint', consented: true });
    await ann.get({ do: 'move', move: hint.step.move });
  }
  expect(ann.progress()).toMatchObject({ state: 'solved', firstTry: 'helped' });
  expect(ann.rating()).toBeLessThan(1500);
});

test('a rated puzzle cannot be imported in any disguise until it has been tried', async () => {
  for (const puzzle of [WIN_IN_2, WIN_IN_3, STARTERS.find(({ goal }) => goal.moves === 6), ONLY_MOVE]) {
    const { db, ann, bob } = start([puzzle]);
    await ann.get({ do: 'sharedPuzzle', id: 1 });
    db.exec('UPDATE puzzle_tries SET is_rated = 1');
    const along = unwrap(playLine(puzzle.start, puzzle.line.slice(0, 2))).map(({ after }) => after);
    const beside = realMoves(puzzle.start).map((move) => applyMove(puzzle.start, move).after);
    const boards = [puzzle.start, ...along, ...beside].filter((each) => !isWon(each));
    for (const position of boards.flatMap((board) => [board, disguised(board)]))
      expect(await ann.refusalOf({ do: 'takeUpPosition', position })).toBe('refusal.importIsPuzzle');
    if (puzzle !== WIN_IN_2) continue;
    expect(await bob.refusalOf({ do: 'takeUpPosition', position: puzzle.start })).toBeUndefined();
    expect(await ann.refusalOf({ do: 'takeUpPosition', position: WIN_IN_3.start })).toBeUndefined();
    await ann.get({ do: 'puzzle' });
    await ann.miss();
    expect(await ann.refusalOf({ do: 'takeUpPosition', position: puzzle.start })).toBeUndefined();
  }
});

test('a puzzle that has been shared is given to nobody as a rated one, even after a restore', async () => {
  const { db, ann, bob, ids } = start([WIN_IN_2, WIN_IN_3]);
  await ann.next();
  await ann.get({ do: 'share', game: await ann.solve(), channelId: '1' });
  expect((await bob.next()).dealId).toBe(ids[1]);
  const backup = start([WIN_IN_2, WIN_IN_3]);
  carryOver(db, backup.play, []);
  expect((await backup.bob.next()).dealId).toBe(backup.ids[1]);
});

test('nothing gives the answer away before the first try has ended', async () => {
  const { play, ann } = start([WIN_IN_3]);
  await ann.next();
  const game = await ann.type('26');
  for (const command of [{ do: 'answer' }, { do: 'review' }, { do: 'replay', whose: 'solver' }])
    expect(await ann.refusalOf({ ...command, game })).toBe('refusal.puzzleNotTried');
  expect(await ann.refusalOf({ do: 'share', game, channelId: '1' })).toBe('refusal.shareNeedsSolved');
  expect(() => exportCurrentGame(play, ann.actor)).toThrow('Try it first');
  expect(JSON.stringify(snapshotOf(game))).not.toMatch(/12 71|"from"/);
});

test('walking away skips nothing, and leaves the practice game and the statistics alone', async () => {
  const { play, ann } = start([WIN_IN_2, WIN_IN_3]);
  await ann.get({ do: 'new', wish: { ruleset: STANDARD, number: 1 } });
  const practice = await ann.type('3a');
  const { puzzles: _, ...before } = statsOf(play, '1');
  const { id } = await ann.next();
  await ann.get({ do: 'dayPuzzle', day: '2026-03-04' });
  expect([(await ann.next()).id, ann.rating()]).toEqual([id, 1500]);
  await ann.solve();
  expect(await ann.get({ do: 'resume', slot: 'practice' })).toEqual(
    expect.objectContaining({ id: practice.id, moves: '3a' }),
  );
  expect(statsOf(play, '1')).toMatchObject(before);
});

test('a fresh installation has puzzles at once, starts with Win in N, and never repeats or runs out', {
  tags: ['slow'],
}, async () => {
  const searched = [];
  const puzzles = (deal, ...rest) => searched.push(deal) && thriftyWorkers.puzzles(deal, ...rest);
  const { play, ann } = start([], { workers: { puzzles } });
  const met = [];
  while (searched.length === 0 || met.length <= STARTERS.length) {
    const game = await ann.next();
    met.push({ ...puzzleOf(play, ann.game()), layout: JSON.stringify(game.start), searches: searched.length });
    await (met.length % 2 ? ann.solve() : ann.miss());
  }
  expect(met.slice(0, 6).map(({ goal, searches }) => [goal.kind, searches])).toEqual(Array(6).fill(['win', 0]));
  expect(met.some(({ goal }) => goal.kind === 'only')).toBe(true);
  expect(new Set(met.map(({ layout }) => layout)).size).toBe(met.length);
  // Dailies and races are never dealt from these numbers.
  expect(Math.min(...searched)).toBeGreaterThan(LAST_DEAL);
});

test.for([800, 1300, 1700, 2100])('a player rated %i gets a puzzle near that', async (rating) => {
  const { play, db, ann } = start();
  setRating(db, '1', rating);
  const puzzle = findPuzzle(play.db, (await ann.next()).dealId);
  expect(Math.abs(puzzle.rating - rating)).toBeLessThan(200);
  expect(puzzle.rating <= HIGHEST_OBVIOUS).toBe(rating === 800);
});

test('a puzzle that is taken is replaced in the background', async () => {
  const urgencies = [];
  const puzzles = async (_, __, urgency) => urgencies.push(urgency) && STARTERS;
  let cues = 0;
  const { play, db, ann } = start([], { workers: { puzzles }, onPuzzleTaken: () => cues++ });
  const missing = () => BANDS.reduce((sum, band) => sum + BAND_SIZE - countFresh(db, band), 0);
  await ensureStarters(play, '1');
  await ann.next();
  expect([cues, missing()]).toEqual([1, 1]);
  await refillPuzzles(play);
  expect([urgencies, missing()]).toEqual([['background'], 0]);
});

test('the puzzle of the day is the same for everyone, unrated, and counts each who solves it unaided once', async () => {
  const { play, ann, bob } = start();
  const day = '2026-03-04';
  const [hers, his] = [await ann.get({ do: 'dayPuzzle', day }), await bob.get({ do: 'dayPuzzle', day })];
  expect(his.dealId).toBe(hers.dealId);
  await bob.get({ do: 'hint' });
  await bob.solve();
  for (const each of [ann.miss, ann.solve, ann.solve]) {
    await each();
    await ann.get({ do: 'restart' });
  }
  expect([countDaySolvers(play, '10', day), countDaySolvers(play, '11', day)]).toEqual([1, 0]);
  expect([ann.rating(), bob.rating()]).toEqual([1500, 1500]);
  expect((await ann.get({ do: 'dayPuzzle', day: '2026-03-05' })).dealId).not.toBe(hers.dealId);
});

test('in an Only move, a move that changes nothing is refused, and the right one solves it', async () => {
  const puzzle = STARTERS.find(({ goal, start }) => goal.kind === 'only' && start.cells.includes(null));
  const { ann, ids } = start([puzzle]);
  await ann.get({ do: 'sharedPuzzle', id: ids[0] });
  const [from, to] = [puzzle.start.cells.findIndex((card) => card !== null), puzzle.start.cells.indexOf(null)];
  expect(await ann.refusalOf({ do: 'type', text: 'abcd'[from] + 'abcd'[to] })).toBe('refusal.changesNothing');
  expect((await ann.solve()).moves).toBe(formatMove(puzzle.start, puzzle.line[0]));
  expect(ann.progress().state).toBe('solved');
});

test('standings put provisional ratings last, share ranks, and keep the reader’s row', () => {
  const { play, db } = start();
  for (let player = 0; player < 12; player++) {
    setRating(db, `p${player}`, 2000 - 10 * Math.max(player, 2), player === 0 ? 200 : 60);
    addPuzzlerTo(db, '10', `p${player}`);
  }
  const { rows, own, pages } = ladderPage(play, PUZZLE_LADDER, '10', 'p0');
  expect(rows.slice(0, 3).map(({ playerId, rank }) => `${rank} ${playerId}`)).toEqual(['1 p1', '1 p2', '3 p3']);
  expect([own.rank, own.isProvisional, pages]).toEqual([12, true, 2]);
  expect(ladderPage(play, PUZZLE_LADDER, '10', 'p0', 1).rows).toHaveLength(2);
  expect(ladderPage(play, PUZZLE_LADDER, '10', 'p0', 7).page).toBe(0);
  expect(ladderPage(play, PUZZLE_LADDER, '11', 'p0').players).toBe(0);

  db.exec("INSERT INTO exclusions (guild_id, player_id) VALUES ('10', 'p1')");
  setRating(db, 'p11', 2100);
  const later = ladderPage(play, PUZZLE_LADDER, '10', 'p0');
  expect(later.rows.slice(0, 3).map(({ playerId, rank }) => `${rank} ${playerId}`)).toEqual(['1 p11', '2 p2', '3 p3']);
  expect([later.own.rank, later.players, ladderPage(play, PUZZLE_LADDER, '10', 'p1').own]).toEqual([11, 11, null]);
  expect(ladderPage(play, PUZZLE_LADDER, '10', 'p0', 1).rows.map(({ playerId }) => playerId)).toEqual(['p0']);
});

test('forgetting a player leaves nothing of their puzzles', async () => {
  const { play, db, ann } = start();
  await ann.get({ do: 'dayPuzzle', day: '2026-03-04' });
  await ann.solve();
  await ann.next();
  await ann.solve();
  const tables = ['puzzle_tries', 'puzzle_ratings', 'puzzlers', 'day_puzzle_solvers'];
  const counts = () => tables.map((table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
  expect(counts()).toEqual([2, 1, 1, 1]);
  await forgetPlayer(play, '1');
  expect(counts()).toEqual([0, 0, 0, 0]);
});
