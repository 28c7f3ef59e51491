import { isAmong, realMoves } from '../../rules/choices.ts';
import type { Move } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { applyMove, type Step } from '../../rules/step.ts';
import { checkWin } from '../check.ts';
import { hint } from '../hint.ts';
import { decide } from '../search.ts';
import { estimateOnlyMove, estimateWin } from './estimate.ts';
import type { Puzzle } from './puzzle.ts';
import { type Known, winGoal, winningMoves, winsWithin } from './short-win.ts';

export const SHORTEST_WIN = 2;
export const LONGEST_WIN = 6;
const FEWEST_CHOICES = 5;

/** In positions. It keeps a puzzle quick to make, and small to store. */
const WIN_BUDGET = 600;
/** In states, for each move. A loss that takes more to prove is one that no player could see. */
const LOSS_BUDGET = 1500;
/** In states, for all the moves of a puzzle from a review. Each gets the least even when those are spent. */
const OWN_BUDGET = 5_000_000;
const LEAST_OWN_BUDGET = 100_000;

/** The position as a Win in N, if no win is shorter and exactly one first move wins in N. */
export function proveWin(start: Position): Puzzle | null {
  const known: Known = new Map();
  let moves = 0;
  while (moves <= LONGEST_WIN && !winsWithin(start, moves, known, WIN_BUDGET)) moves++;
  if (moves < SHORTEST_WIN || moves > LONGEST_WIN || known.size > WIN_BUDGET) return null;
  if (winningMoves(start, moves, known).length !== 1) return null;
  const line: Move[] = [];
  for (let position = start; line.length < moves; ) {
    const [move] = winningMoves(position, moves - line.length, known);
    line.push(move);
    position = applyMove(position, move).after;
  }
  return { start, goal: winGoal(start, moves), line, estimate: estimateWin(checkWin(start, line), known) };
}

/** The position as an Only move, if one move is won and every other is proved to lose within `budget` states. */
export function proveOnlyMove(start: Position, budget = LOSS_BUDGET): Puzzle | null {
  const choices = realMoves(start);
  if (choices.length < FEWEST_CHOICES) return null;
  const refutations: number[] = [];
  let answer: Step | undefined;
  for (const step of choices.map((move) => applyMove(start, move))) {
    const { result, states } = decide(step.after, budget);
    if (result.verdict === 'impossible') refutations.push(states);
    else if (answer || result.verdict === 'unknown') return null;
    else answer = step;
  }
  const rest = answer && hint(answer.after);
  if (!answer || rest?.verdict !== 'solved') return null;
  return {
    start,
    goal: { kind: 'only', right: [answer.move], choices: choices.length },
    line: [answer.move, ...rest.moves],
    estimate: estimateOnlyMove(answer, refutations),
  };
}

/** For a position that `line` wins, and in which every move but the `candidates` is known to lose. */
export function proveOwnPuzzle(
  start: Position,
  line: readonly Move[],
  candidates: readonly Move[],
  budget = OWN_BUDGET,
): Puzzle {
  const right = [line[0]];
  const undecided: Move[] = [];
  let left = budget;
  for (const move of candidates.filter((move) => !isAmong(start, move, [line[0]]))) {
    const { result, states } = decide(applyMove(start, move).after, Math.max(LEAST_OWN_BUDGET, left));
    left -= states;
    if (result.verdict === 'unknown') undecided.push(move);
    if (result.verdict !== 'solved') continue;
    checkWin(start, [move, ...result.moves]);
    right.push(move);
  }
  return { start, goal: { kind: 'only', right, undecided, choices: realMoves(start).length }, line, estimate: 0 };
}
