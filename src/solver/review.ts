import { winsFrom } from '../rules/line.ts';
import type { Move } from '../rules/move.ts';
import { HOME, isCell, type Source } from '../rules/place.ts';
import { cardsAt, isWon, type Position, sourcesOf } from '../rules/position.ts';
import { applyMove } from '../rules/step.ts';
import { checkWin } from './check.ts';
import { shorten } from './search.ts';
import { positionsAlong, turningPoint } from './turning-point.ts';
import type { CostlyMove, LineReview } from './verdict.ts';

const VERDICT_BUDGET = 3_000_000;
/** Beam width to share among the positions of a game, so that a long game takes no longer than a short one. */
const TOTAL_WIDTH = 16_000;
const MAX_WIDTH = 300;
const MIN_WIDTH = 4;
const COSTLIEST_SHOWN = 3;
/** The share of the progress bar that finding the last winnable position stands for. */
const VERDICT_SHARE = 0.1;

type Line = readonly Move[];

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
  const foothold = turn.foothold ?? given;
  onProgress(VERDICT_SHARE);

  const wins: Line[] = [];
  if (foothold) {
    const { played } = foothold;
    const width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, Math.floor(TOTAL_WIDTH / (played + 1))));
    for (let index = played; index >= 0; index--) {
      const known = index === played ? foothold.moves : [moves[index], ...wins[0]];
      wins.unshift(shorten(positions[index], known, width));
      onProgress(VERDICT_SHARE + ((1 - VERDICT_SHARE) * (played - index)) / (played + 1));
    }
    if (given && solution.length < wins[0].length) wins[0] = solution;
    carryForward(positions, wins);
    for (const [index, win] of wins.entries()) checkWin(positions[index], win);
  }
  onProgress(1);
  return {
    movesNeeded: positions.map((_, index) => wins[index]?.length ?? null),
    finding: findingOf(positions, wins, turn.lostBy),
  };
}

function findingOf(
  positions: readonly Position[],
  wins: readonly Line[],
  lostBy: number | null,
): LineReview['finding'] {
  if (lostBy === 0) return { kind: 'never-winnable' };
  if (wins.length === 0) return { kind: 'unsure', lastWinnable: null, lostBy };
  const played = wins.length - 1;
  if (wins.length === positions.length) {
    return { kind: isWon(positions[played]) ? 'won' : 'winnable', costliest: costliest(wins) };
  }
  const lastWinnable = { played, moves: wins[played] };
  return lostBy === played + 1 ? { kind: 'lost', lastWinnable } : { kind: 'unsure', lastWinnable, lostBy };
}

/** Most costly first, and earlier before later. */
function costliest(wins: readonly Line[]): CostlyMove[] {
  return wins
    .slice(0, -1)
    .map((win, index) => ({ index, cost: wins[index + 1].length + 1 - win.length, better: win[0] }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST_SHOWN);
}

/** Where the player made the best line's move, the rest of that line still wins, so the move is never blamed. */
function carryForward(positions: readonly Position[], wins: Line[]): void {
  for (let index = 0; index + 1 < wins.length; index++) {
    const [best, ...rest] = wins[index];
    if (rest.length >= wins[index + 1].length) continue;
    wins[index + 1] =
      transposed(rest, applyMove(positions[index], best).after, positions[index + 1]) ?? wins[index + 1];
  }
}

/** The line from `original` as it is played in `twin`, if the two differ only in the order of columns and cells. */
function transposed(line: Line, original: Position, twin: Position): Line | null {
  const contents = (position: Position, place: Source) => `${isCell(place)} ${cardsAt(position, place)}`;
  const unmatched = sourcesOf(twin);
  const twins = new Map<Source, Source>();
  for (const place of sourcesOf(original)) {
    const match = unmatched.findIndex((other) => contents(twin, other) === contents(original, place));
    if (match < 0) return null;
    twins.set(place, unmatched.splice(match, 1)[0]);
  }
  const twinOf = (place: Source) => twins.get(place) ?? place;
  return line.map(({ from, to, count }) => ({ from: twinOf(from), to: to === HOME ? to : twinOf(to), count }));
}
