import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { atomically } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { realMoves } from '../../rules/choices.ts';
import { LAST_DEAL } from '../../rules/deal.ts';
import { playLine } from '../../rules/line.ts';
import { unwrap } from '../../rules/result.ts';
import { HIGHEST_OBVIOUS } from '../../solver/puzzle/estimate.ts';
import type { Puzzle } from '../../solver/puzzle/puzzle.ts';
import type { Play } from '../core/index.ts';
import { loadDeal, replay, saveDeal } from '../game/index.ts';
import {
  type Band,
  countFresh,
  insertPuzzle,
  newPuzzleStrength,
  puzzleIdFrom,
  puzzlesWithoutLines,
  saveGoal,
  unprovedPuzzleId,
} from './puzzles.ts';

export const NO_LIMIT = 10_000;

export const BANDS: readonly Band[] = [
  { kind: 'win', above: 0, upTo: HIGHEST_OBVIOUS },
  { kind: 'win', above: HIGHEST_OBVIOUS, upTo: 1400 },
  { kind: 'win', above: 1400, upTo: 1700 },
  { kind: 'win', above: 1700, upTo: 2000 },
  { kind: 'win', above: 2000, upTo: NO_LIMIT },
  { kind: 'only', above: HIGHEST_OBVIOUS, upTo: 1750 },
  { kind: 'only', above: 1750, upTo: NO_LIMIT },
];

/** Puzzles that nobody has had, in each band of difficulty. */
export const BAND_SIZE = 8;
/** A refill that is out of luck stops after this many deals, until the next puzzle is taken. */
const MOST_DEALS = 500;
const DEALS_DRAWN_FROM = 2 ** 30;
const PUZZLES_A_COMMIT = 25;

export function fits({ kind, above, upTo }: Band, { goal, estimate }: Puzzle): boolean {
  return goal.kind === kind && estimate > above && estimate <= upTo;
}

/** Returns its id. One that has an owner stays out of the pool, and is forgotten with them. */
export function storePuzzle({ db }: Pick<Play, 'db'>, puzzle: Puzzle, origin: string, owner?: string): number {
  const { start, goal, line, estimate } = puzzle;
  return atomically(db, () => {
    const stored = puzzleIdFrom(db, origin);
    if (stored !== null) return stored;
    const { id } = saveDeal(db, start, { verdict: 'solved', moves: line }, { importedBy: owner });
    insertPuzzle(db, { id, goal, isOwn: owner !== undefined, ...newPuzzleStrength(estimate) }, origin);
    return id;
  });
}

/** The puzzles that an installation has before it has made any. `npm run puzzles:starters` writes the file. */
const STARTERS_FILE = '#assets/puzzles.jsonl';

const FIRST_STARTER = 'starters';

export function formatStarter({ start, goal, line, estimate }: Puzzle, deal?: number): string {
  return JSON.stringify({ deal, estimate, goal, start, line: formatLine(unwrap(playLine(start, line))) });
}

function rowsOf(file: string): string[] {
  return readFileSync(createRequire(import.meta.url).resolve(file), 'utf8')
    .trim()
    .split('\n');
}

function parseStarter(row: string): Puzzle & { readonly deal: number } {
  const puzzle = JSON.parse(row);
  return { ...puzzle, line: replay(puzzle.start, puzzle.line).map(({ move }) => move) };
}

export const readPuzzles = (file: string) => rowsOf(file).map(parseStarter);
export const readStarters = () => readPuzzles(STARTERS_FILE);

/** Each is a job of its own, so that other players get their turn. The one that stands for them all goes in last. */
export async function ensureStarters(play: Play, playerId: string): Promise<void> {
  if (puzzleIdFrom(play.db, FIRST_STARTER) !== null) return;
  const store = (row: string, origin?: string) =>
    play.queue.commit(playerId, () => {
      const puzzle = parseStarter(row);
      return storePuzzle(play, puzzle, origin ?? `deal ${puzzle.deal}`);
    });
  const [first, ...rest] = rowsOf(STARTERS_FILE);
  await Promise.all(rest.map((row) => store(row)));
  await store(first, FIRST_STARTER);
}

/**
 * Searches one deal, and keeps the puzzle that fits the earliest of these bands. Deals past the first million are
 * never handed out unasked, so none is a daily or a race. With a `playerId`, that player is waiting.
 */
export async function searchADeal(play: Play, bands: readonly Band[], playerId?: string): Promise<void> {
  const deal = LAST_DEAL + 1 + play.random(DEALS_DRAWN_FROM);
  const found = await play.workers.puzzles(deal, bands[0].kind, playerId ? 'player' : 'background', playerId);
  const [wanted] = bands.flatMap((band) => found.filter((puzzle) => fits(band, puzzle)));
  if (wanted) storePuzzle(play, wanted, `deal ${deal}`);
}

/** The emptiest first. */
function bandsWithRoom({ db }: Play): Band[] {
  return BANDS.map((band) => ({ band, count: countFresh(db, band) }))
    .filter(({ count }) => count < BAND_SIZE)
    .sort((a, b) => a.count - b.count)
    .map(({ band }) => band);
}

/** For puzzles from before an upgrade. No move in them can be judged until this is done. */
export async function findWinningLines({ db, workers }: Play, onProgress: (left: number) => void): Promise<void> {
  const left = puzzlesWithoutLines(db);
  while (left.length > 0) {
    onProgress(left.length);
    const puzzles = left.splice(-PUZZLES_A_COMMIT);
    const goals = await workers.winGoals(puzzles.map(({ id, moves }) => ({ start: loadDeal(db, id).start, moves })));
    atomically(db, () => {
      for (const [index, { id }] of puzzles.entries()) saveGoal(db, id, goals[index]);
    });
  }
}

/** Decides the moves of puzzles that an upgrade has left with none known to be right. */
export async function proveUnproved({ db, workers }: Play): Promise<void> {
  for (let id = unprovedPuzzleId(db); id !== null; id = unprovedPuzzleId(db)) {
    const { start, solution } = loadDeal(db, id);
    const line = replay(start, solution ?? '').map(({ move }) => move);
    saveGoal(db, id, (await workers.ownPuzzle(start, line, realMoves(start))).goal);
  }
}

export async function refillPuzzles(play: Play): Promise<void> {
  await proveUnproved(play);
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const bands = bandsWithRoom(play);
    if (bands.length === 0) return;
    await searchADeal(play, bands);
  }
}
