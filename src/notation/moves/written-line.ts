import { failure } from '../../rules/phrase.ts';
import { ok, type Result } from '../../rules/result.ts';
import { plainText, withSuitSymbols } from '../typed-text.ts';
import { splitAtNamedMoves } from './by-name.ts';
import { faultyPart, firstMove, notationWords, whyUnreadable } from './notation-words.ts';
import { solverMoves } from './solver-output.ts';
import { splitTitle } from './title.ts';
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
  const { deal, moves } = splitTitle(tidy);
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
  const tooMany = () => failure('read.move.tooMany', { most });
  for (const piece of splitAtNamedMoves(text, arrowsLinkCards)) {
    if (typeof piece !== 'string') {
      if (moves.push(piece) > most) return tooMany();
      continue;
    }
    for (let word of notationWords(piece)) {
      while (word !== '') {
        if (moves.length === most) return tooMany();
        const move = firstMove(word);
        if (!move) {
          return failure('rules.inLine', {
            number: moves.length + 1,
            move: faultyPart(word),
            reason: whyUnreadable(word),
          });
        }
        moves.push(move);
        word = word.slice(move.text.length);
      }
    }
  }
  return moves.length > 0 ? ok(moves) : failure('read.move.none');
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
