import { formatCard } from '../rules/card.ts';
import { describeMove } from '../rules/describe.ts';
import { endOf, formatLine, playLine } from '../rules/line.ts';
import { type Move, movedCards, movesFrom } from '../rules/move.ts';
import { formatMove } from '../rules/notation.ts';
import { isSource, type Source } from '../rules/place.ts';
import { type Position, sourcesOf } from '../rules/position.ts';
import { readMoves } from '../rules/read-moves.ts';
import type { Step } from '../rules/step.ts';
import { tapMoves } from '../rules/tap.ts';

/** A line that can be played, and its last move in words. */
export interface Suggestion {
  readonly line: string;
  readonly words: string;
}

function legalSteps(position: Position, text: string): Step[] | null {
  if (text.trim() === '') return [];
  const requests = readMoves(text);
  const steps = requests.ok ? playLine(position, requests.value) : requests;
  return steps.ok ? steps.value : null;
}

/** One empty cell stands for all, and one empty column, but each length of run into it is listed. */
function distinctMoves(position: Position, from: Source): Move[] {
  const all = movesFrom(position, from);
  return tapMoves(position, from).flatMap(({ to }) => all.filter((move) => move.to === to));
}

function continuations(start: Position, steps: readonly Step[], from?: Source): Suggestion[] {
  const position = endOf(start, steps);
  const moves = from
    ? movesFrom(position, from)
    : sourcesOf(position).flatMap((source) => distinctMoves(position, source));
  return moves.map((move) => ({
    line: `${formatLine(steps)} ${formatMove(position, move)}`.trim(),
    words: describeMove(position, move),
  }));
}

function movesMentioning(position: Position, text: string): Suggestion[] {
  const wanted = text.trim().toLowerCase();
  return sourcesOf(position)
    .flatMap((source) => distinctMoves(position, source))
    .filter((move) => {
      const names = [describeMove(position, move), ...movedCards(position, move).map(formatCard)];
      return names.some((name) => name.toLowerCase().includes(wanted));
    })
    .map((move) => ({ line: formatMove(position, move), words: describeMove(position, move) }));
}

/** Legal ways to finish what is being typed: the line as it stands, one more move, or a move found by its words. */
export function suggestMoves(position: Position, typed: string): Suggestion[] {
  const text = typed.trimEnd();
  const whole = legalSteps(position, text);
  if (whole) {
    const last = whole.at(-1);
    const asTyped = last ? [{ line: formatLine(whole), words: describeMove(last.before, last.move) }] : [];
    return [...asTyped, ...continuations(position, whole)];
  }
  const from = text.slice(-1).toLowerCase();
  const before = legalSteps(position, text.slice(0, -1));
  return before && isSource(from) ? continuations(position, before, from) : movesMentioning(position, text);
}
