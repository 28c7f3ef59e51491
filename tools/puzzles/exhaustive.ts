import { endOf, playLine } from '../../src/rules/line.ts';
import { legalMoves, type Move } from '../../src/rules/move.ts';
import { isCell } from '../../src/rules/place.ts';
import { isWon, type Position, topCard } from '../../src/rules/position.ts';
import { applyMove } from '../../src/rules/step.ts';
import type { Puzzle } from '../../src/solver/puzzle/puzzle.ts';

// A second opinion on the generator. It plays every legal move, prunes nothing, and runs no code but the rules'.

function keyOf({ columns, cells }: Position): string {
  const piles = columns.map((column) => String.fromCharCode(...column)).sort();
  return `${piles.join('|')}|${cells.toSorted().join()}`;
}

function nameOf(position: Position, { from, to, count }: Move): string {
  const isEmpty = to !== 'h' && topCard(position, to) === null;
  return `${from} ${isEmpty ? (isCell(to) ? 'cell' : 'column') : to} ${count}`;
}

/** By name. A move that only reorders cells or columns is none. */
function firstMoves(start: Position): Map<string, Position> {
  const moves = legalMoves(start).map((move) => [nameOf(start, move), applyMove(start, move).after] as const);
  return new Map(moves.filter(([, after]) => keyOf(after) !== keyOf(start)));
}

/** Breadth first, from all of these at once. */
function anyWinsWithin(starts: readonly Position[], moves: number): boolean {
  if (starts.some(isWon)) return true;
  const seen = new Set(starts.map(keyOf));
  let level = starts;
  for (let left = moves; left > 0 && level.length > 0; left--) {
    const next: Position[] = [];
    for (const position of level) {
      for (const move of legalMoves(position)) {
        const { after } = applyMove(position, move);
        if (isWon(after)) return true;
        if (left > 1 && seen.size < seen.add(keyOf(after)).size) next.push(after);
      }
    }
    level = next;
  }
  return false;
}

/** What is wrong with a puzzle, or null if it is all that it claims. */
export function faultIn({ start, goal, line }: Puzzle): string | null {
  const steps = playLine(start, line);
  if (!steps.ok || !isWon(endOf(start, steps.value))) return 'its line does not win';
  const moves = firstMoves(start);
  const answer = nameOf(start, line[0]);
  const others = [...moves].filter(([name]) => name !== answer).map(([, after]) => after);
  if (goal.kind === 'win') {
    if (line.length !== goal.moves) return 'its line has another length';
    if (anyWinsWithin([steps.value[0].after], goal.moves - 2)) return 'a shorter win exists';
    return anyWinsWithin(others, goal.moves - 1) ? 'another first move wins in time' : null;
  }
  if (moves.size < 5 || moves.size !== goal.choices) return 'it miscounts the moves, or has too few';
  if (goal.right.map((move) => nameOf(start, move)).join() !== answer) return 'its line is not its answer';
  return anyWinsWithin(others, Infinity) ? 'another move keeps the game winnable' : null;
}
