import { MAX_GAME_MOVES } from '../../rules/edit.ts';
import { failure } from '../../rules/phrase.ts';
import { type Failure, ok, type Result } from '../../rules/result.ts';
import { plainText, withSuitSymbols } from '../typed-text.ts';
import { splitAtNamedMoves } from './by-name.ts';
import { withPlainTitle } from './freecell-pro.ts';
import { faultyPart, firstMove, notationWords, whyUnreadable } from './notation-words.ts';
import { solverMoves } from './solver-output.ts';
import { splitTitle } from './title.ts';
import { moveToNowhere } from './unknown-place.ts';
import type { WrittenMove } from './written-move.ts';

/** Moves with what was written around them taken off. */
interface BareLine {
  readonly text: string;
  /** The deal that its title names. */
  readonly deal: number | null;
  readonly isSolverOutput: boolean;
}

const FENCE_WITH_LANGUAGE = /```(?:text|txt|plain|plaintext|none|md|markdown|ansi|freecell|json)\b/g;
const MOVES_IN_JSON = /"moves": ?"([^"]*)"/;

export function bareLine(typed: string): Result<BareLine> {
  const tidy = withSuitSymbols(plainText(typed))
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(FENCE_WITH_LANGUAGE, ' ');
  const { deal, moves } = splitTitle(withPlainTitle(tidy));
  const solved = solverMoves(tidy);
  if (solved) return solved.ok ? ok({ text: solved.value, deal, isSolverOutput: true }) : solved;
  const text = MOVES_IN_JSON.exec(tidy)?.[1] ?? afterBoard(tidy) ?? moves.replace(/^[\s#]+/, '');
  return ok({ text: withoutListNumbers(text), deal, isSolverOutput: false });
}

/** A whole export may be pasted for the sake of its last line. */
function afterBoard(text: string): string | null {
  const label = text.lastIndexOf('moves:');
  return label > 0 && text.slice(0, label).includes('foundations:') ? text.slice(label + 'moves:'.length) : null;
}

/** One bad move rejects them all. */
export function writtenMoves(text: string, most: number, arrowsLinkCards = false): Result<WrittenMove[]> {
  const moves: WrittenMove[] = [];
  for (const move of eachMove(text, arrowsLinkCards)) {
    if ('reason' in move) return failure('rules.inLine', { number: moves.length + 1, ...move });
    // Sending so many in parts would not help.
    if (moves.push(move) > MAX_GAME_MOVES) return failure('read.move.pastGameLimit', { most: MAX_GAME_MOVES });
  }
  if (moves.length > most) return failure('read.move.tooMany', { most });
  return moves.length > 0 ? ok(moves) : failure('read.move.none');
}

/** Ends with the first that cannot be read. */
function* eachMove(text: string, arrowsLinkCards: boolean): Generator<WrittenMove | { move: string; reason: Failure }> {
  for (const piece of splitAtNamedMoves(text, arrowsLinkCards)) {
    if (typeof piece !== 'string') {
      yield piece;
      continue;
    }
    const stray = moveToNowhere(piece);
    for (let word of notationWords(piece.slice(0, stray?.at))) {
      while (word !== '') {
        const move = firstMove(word);
        if (!move) return yield { move: faultyPart(word), reason: whyUnreadable(word) };
        yield move;
        word = word.slice(move.text.length);
      }
    }
    if (stray) return yield { move: stray.move, reason: stray.reason };
  }
}

const LIST_NUMBER = /(?<![\da-z])(\d{1,3})[.):](?= ?[\da-z`])/g;

/** `12.` is also a move and a full stop, so it numbers a list only where the numbers count lines or moves. */
function withoutListNumbers(text: string): string {
  const [first, ...later] = text.matchAll(LIST_NUMBER);
  if (!first || /[\da-z]/.test(text.slice(0, first.index))) return text;
  const items: string[] = [];
  let previous = first;
  let counted = first.index + first[0].length;
  let moves = 0;
  for (const number of later) {
    moves += text.slice(counted, number.index).match(/[\da-z]+/g)?.length ?? 0;
    counted = number.index;
    if (moves === 0 || ![1, moves].includes(Number(number[1]) - Number(previous[1]))) continue;
    items.push(text.slice(previous.index + previous[0].length, number.index));
    previous = number;
    counted += number[0].length;
    moves = 0;
  }
  const isList = items.length === 0 ? first[1] === '1' : !(/^[1-8]{2}\.$/.test(first[0]) && items[0].includes('.'));
  if (!isList) return text;
  return [...items, text.slice(previous.index + previous[0].length)].join();
}
