import { winsFrom } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import { isWon, type Position } from '../rules/position.ts';
import { checkWin } from './check.ts';
import { reasonFor } from './reasons/find.ts';
import { follow } from './reasons/follow.ts';
import { shorten } from './search.ts';
import { positionsAlong, turningPoint } from './turning-point.ts';
import type { CostlyMove, LineReview, Mistake, WinnablePoint } from './verdict.ts';

const VERDICT_BUDGET = 3_000_000;
/** Beam width to share among the positions of a game, so that a long game takes no longer than a short one. */
const TOTAL_WIDTH = 16_000;
const MAX_WIDTH = 300;
/** A longer game is searched at every second position, or third, and so on. */
const MOST_SEARCHES = 200;
/** Then this many of the stretches between, those that cost the player most, are searched at every position. */
const STRETCHES_SEARCHED = 5;
const COSTLIEST_SHOWN = 3;
/** The share of the progress bar that finding the last winnable position stands for. */
const VERDICT_SHARE = 0.1;

type Line = readonly Move[];

interface Wins {
  readonly wins: Line[];
  /** From any other position, the win is the player's next move and then the next position's win. */
  readonly searched: ReadonlySet<number>;
}

const NO_WINS: Wins = { wins: [], searched: new Set() };

/** Judges a game's moves. `solution` is a known win from `start`, or empty. */
export function review(
  start: Position,
  moves: Line,
  solution: Line,
  onProgress: (share: number) => void = () => {},
): LineReview {
  const positions = positionsAlong(start, moves);
  const given = solution.length > 0 && winsFrom(start, solution) ? { played: 0, moves: solution } : null;
  const turn = turningPoint(positions, given ? 0 : -1, VERDICT_BUDGET);
  const winnable = turn.winnable ?? given;
  onProgress(VERDICT_SHARE);

  const onSearch = (share: number) => onProgress(VERDICT_SHARE + (1 - VERDICT_SHARE) * share);
  const { wins, searched } = winnable ? shortWins(positions, moves, winnable, onSearch) : NO_WINS;
  if (given && solution.length < wins[0].length) wins[0] = solution;
  carryForward(positions, moves, { wins, searched });
  for (const index of searched) checkWin(positions[index], wins[index]);
  const finding = findingOf(positions, { wins, searched }, turn.lostBy);
  const mistakes = blamedBy(finding).map(({ index, cost }) => {
    const mistake = { index, cost, better: wins[index] };
    return { ...mistake, reason: reasonFor(positions, moves, mistake) };
  });
  onProgress(1);
  return { movesNeeded: positions.map((_, index) => wins[index]?.length ?? null), mistakes, finding };
}

function blamedBy(finding: LineReview['finding']): readonly Pick<Mistake, 'index' | 'cost'>[] {
  if ('costliest' in finding) return finding.costliest;
  return 'lastWinnable' in finding && finding.lastWinnable ? [{ index: finding.lastWinnable.played, cost: null }] : [];
}

/** A win from each position up to the last winnable one, in a bounded number of searches. */
function shortWins(
  positions: readonly Position[],
  moves: Line,
  { played, moves: last }: WinnablePoint,
  onSearch: (share: number) => void,
): Wins {
  const stride = Math.ceil((played + 1) / MOST_SEARCHES);
  const searches = Math.ceil(played / stride) + 1 + STRETCHES_SEARCHED * (stride - 1);
  const width = Math.min(MAX_WIDTH, Math.floor(TOTAL_WIDTH / searches));
  const wins = Array<Line>(played + 1);
  const searched = new Set<number>();
  const viaNext = (index: number): Line => (index === played ? last : [moves[index], ...wins[index + 1]]);
  const search = (index: number): void => {
    wins[index] = shorten(positions[index], viaNext(index), width);
    onSearch(searched.size / searches);
    searched.add(index);
  };

  for (let index = played; index >= 0; index--) {
    if (index === played || index % stride === 0) search(index);
    else wins[index] = viaNext(index);
  }
  const costlyStarts = [...searched]
    .filter((index) => index < played)
    .sort((a, b) => costOf(wins, b) - costOf(wins, a))
    .slice(0, STRETCHES_SEARCHED);
  for (const start of costlyStarts) {
    for (let index = Math.min(start + stride, played) - 1; index > start; index--) search(index);
  }
  return { wins, searched };
}

/** How much longer the move at `index` made the shortest win found. */
function costOf(wins: readonly Line[], index: number): number {
  return wins[index + 1].length + 1 - wins[index].length;
}

function findingOf(
  positions: readonly Position[],
  { wins, searched }: Wins,
  lostBy: number | null,
): LineReview['finding'] {
  if (lostBy === 0) return { kind: 'never-winnable' };
  if (wins.length === 0) return { kind: 'unsure', lastWinnable: null, lostBy };
  const played = wins.length - 1;
  if (wins.length === positions.length) {
    return { kind: isWon(positions[played]) ? 'won' : 'winnable', costliest: costliest({ wins, searched }) };
  }
  const lastWinnable = { played, moves: wins[played] };
  return lostBy === played + 1 ? { kind: 'lost', lastWinnable } : { kind: 'unsure', lastWinnable, lostBy };
}

/** Most costly first, and earlier before later. A move is judged only if both its positions were searched. */
function costliest({ wins, searched }: Wins): CostlyMove[] {
  return wins
    .slice(0, -1)
    .map((win, index) => ({ index, cost: costOf(wins, index), better: win[0] }))
    .filter(({ index, cost }) => cost > 0 && searched.has(index) && searched.has(index + 1))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST_SHOWN);
}

/**
 * Where the best line still works after the player's move, that move is blamed for no more than itself. If it is one of
 * the line's own, made early or through another cell, it is not blamed at all.
 */
function carryForward(positions: readonly Position[], moves: Line, { wins, searched }: Wins): void {
  for (let index = 0; index + 1 < wins.length; index++) {
    if (!searched.has(index) || costOf(wins, index) <= 0) continue;
    const tried = follow(positions[index + 1], checkWin(positions[index], wins[index]));
    const stillWins = isWon(tried.positions[tried.positions.length - 1]);
    if (stillWins && tried.moves.length < wins[index + 1].length) wins[index + 1] = tried.moves;
  }
  for (let index = wins.length - 2; index >= 0; index--) {
    if (costOf(wins, index) < 0) wins[index] = [moves[index], ...wins[index + 1]];
  }
}
