import { stateAfter } from '../../src/play/puzzle/judge.ts';
import { choicesFrom } from '../../src/rules/choices.ts';
import { sourcesOf } from '../../src/rules/position.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import type { Puzzle } from '../../src/solver/puzzle/puzzle.ts';

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How often a puzzle is solved by someone who taps any pile that can move, and then any place that it can go. */
export function blindChance(puzzle: Puzzle, played: readonly Step[] = []): number {
  const state = stateAfter(puzzle.goal, played);
  if (state !== 'open') return Number(state === 'solved');
  const position = played.at(-1)?.after ?? puzzle.start;
  const piles = sourcesOf(position)
    .map((from) => choicesFrom(position, from))
    .filter((moves) => moves.length > 0);
  return mean(
    piles.map((moves) => mean(moves.map((move) => blindChance(puzzle, [...played, applyMove(position, move)])))),
  );
}
