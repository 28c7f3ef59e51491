import { folded, LONGEST_TEXT } from '../../dates/vocabulary.ts';
import { formatCard } from '../../notation/card.ts';
import { formatLine, formatMove } from '../../notation/line.ts';
import { readMoves } from '../../notation/read-line.ts';
import { movePhrase } from '../../rules/describe.ts';
import { endOf, playLine } from '../../rules/line.ts';
import { type Move, movedCards, movesFrom } from '../../rules/move.ts';
import { isSource, type Source } from '../../rules/place.ts';
import { type Position, sourcesOf } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { tapMoves } from '../../rules/tap.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Words } from '../../words/words.ts';

const BEFORE_WORDS = ' · ';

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

function continuations(start: Position, steps: readonly Step[], words: Words, from?: Source): Suggestion[] {
  const position = endOf(start, steps);
  const played = formatLine(steps);
  const moves = from
    ? movesFrom(position, from)
    : sourcesOf(position).flatMap((source) => distinctMoves(position, source));
  return moves.map((move) => ({
    line: `${played} ${formatMove(position, move)}`.trim(),
    words: words.tell(movePhrase(position, move)),
  }));
}

/** A move is found by its label, by its cards' names in words, or by their notation. */
function movesMentioning(position: Position, text: string, words: Words): Suggestion[] {
  const wanted = folded(text.trim().slice(0, LONGEST_TEXT));
  return sourcesOf(position)
    .flatMap((source) => distinctMoves(position, source))
    .filter((move) => {
      const said = [words, words.spoken, ENGLISH].map((way) => way.tell(movePhrase(position, move)));
      return [...said, ...movedCards(position, move).map(formatCard)].some((name) => folded(name).includes(wanted));
    })
    .map((move) => ({ line: formatMove(position, move), words: words.tell(movePhrase(position, move)) }));
}

/** Legal ways to finish what is being typed: the line as it stands, one more move, or a move found by its words. */
export function suggestMoves(position: Position, typed: string, words: Words): Suggestion[] {
  const text = typed.trimEnd();
  const whole = legalSteps(position, text);
  if (whole) {
    const last = whole.at(-1);
    const asTyped = last ? [{ line: formatLine(whole), words: words.tell(movePhrase(last.before, last.move)) }] : [];
    return [...asTyped, ...continuations(position, whole, words)];
  }
  const from = text.slice(-1).toLowerCase();
  const before = isSource(from) ? legalSteps(position, text.slice(0, -1)) : null;
  return before && isSource(from)
    ? continuations(position, before, words, from)
    : movesMentioning(position, text, words);
}

/** Only moves of this very position, as those that could follow would tell what a move leads to. */
export function suggestOneMove(position: Position, typed: string, words: Words): Suggestion[] {
  return suggestMoves(position, typed, words).filter(({ line }) => !line.includes(' '));
}

export function labelOf({ line, words }: Suggestion): string {
  return line + BEFORE_WORDS + words;
}

/**
 * A suggestion that is edited after it was chosen arrives as its label, cut to `longestLabel`, so its words are taken
 * out again. Each stretch of moves is played once, from where the last one ended.
 */
export function withoutWords(start: Position, text: string, words: Words, longestLabel: number): string {
  const [line, ...pieces] = text.split(BEFORE_WORDS);
  let [kept, unplayed, position] = [line, line, start];
  let labels: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const steps = legalSteps(position, unplayed);
    const last = steps?.at(-1);
    if (last) {
      position = last.after;
      labels = [words, ENGLISH].map((way) => way.tell(movePhrase(last.before, last.move)));
    }
    const room = Math.max(0, longestLabel - kept.length - BEFORE_WORDS.length);
    const cut = labels.map((label) => label.slice(0, room).trimEnd());
    const label = steps && [...labels, ...cut].find((label) => label !== '' && piece.startsWith(label));
    if (!label) return [kept, ...pieces.slice(index)].join(BEFORE_WORDS);
    unplayed = piece.slice(label.length);
    kept += unplayed;
  }
  return kept;
}
