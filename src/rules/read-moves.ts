import { KING } from './card.ts';
import type { MoveRequest } from './move.ts';
import { parseRequest } from './notation.ts';
import { HOME, isSource } from './place.ts';
import { fail, ok, type Result } from './result.ts';
import { excerpt, plainText } from './typed-text.ts';

export const MAX_MOVES_A_LINE = 500;

const FENCE_WITH_LANGUAGE = /```(?:text|txt|plain|plaintext|none|md|markdown|ansi|freecell)\b/g;
/** `Moves:`, `Deal 617`, `617:`. */
const HEADING = /^[\s`*#>]*(?:(?:deal|game) ?#?\d+\b ?:?|\d{3,} ?:)?[\s`*]*(?:(?:moves?|solution) ?:)?/;
const ARROW = /(?<=[\da-z]) ?(?:[-=]{0,3}[>→⇒➔➜➝➞➡⟶⮕»]{1,2}|-{1,3}|to) ?(?=[\da-z])/g;
const SEPARATOR = /[\s,;:.!?~{}<|/\\+&`'"‘’“”„()[\]*_•·、。>→-]+/;
const LIST_NUMBER = /(?<![\da-z])(\d{1,3})[.):](?= ?[\da-z`])/g;
/**
 * In `26v13a` and `26v133a` nothing but the length of what follows tells where the count ends.
 * Every move has two places, so only one reading leaves whole moves.
 */
const COUNT = /v(?:1[0-3](?=(?:[1-8a-dh]{2})*(?![\da-dh]))|[1-9](?![09]|\d$))/;
/** `back` starts like the move `ba`, but it is a word. */
const REST_OF_A_WORD = /[a-dh]*[e-gi-uw-z]/;
const MOVE = new RegExp(`^[1-8a-d][1-8a-dh](?:${COUNT.source}|(?!v|${REST_OF_A_WORD.source}))`);

/** Reads moves as people type or paste them. One bad move rejects them all. */
export function readMoves(text: string): Result<MoveRequest[]> {
  const moves: MoveRequest[] = [];
  for (const word of wordsOf(text)) {
    for (let rest = word; rest !== ''; ) {
      if (moves.length === MAX_MOVES_A_LINE) {
        return fail(`That is more than ${MAX_MOVES_A_LINE} moves; send them in parts`);
      }
      const written = MOVE.exec(rest)?.[0] ?? '';
      const move = parseRequest(written);
      if (!move) return fail(`Move ${moves.length + 1} (${excerpt(faultyPart(rest))}): ${whyUnreadable(rest)}`);
      moves.push(move);
      rest = rest.slice(written.length);
    }
  }
  return moves.length > 0 ? ok(moves) : fail('Type at least one move, such as 3a, 72 or 5h');
}

/** Each word is one move, or several with no space between them. */
function wordsOf(text: string): string[] {
  const tidy = plainText(text)
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(FENCE_WITH_LANGUAGE, ' ');
  return withoutListNumbers(withoutBoard(tidy).replace(HEADING, ''))
    .replace(/home|(?:the )?foundations?/g, HOME)
    .replace(/(?:column|col) ?(?=\d)|(?:free ?)?cell ?(?=[a-d]\b)/g, '')
    .replace(/\b(?:and|then|moves?|from)\b/g, ',')
    .replace(ARROW, '')
    .replace(/(?<=[1-8a-dh]) ?v ?(?=\d)/g, 'v')
    .replace(/\b([\da-z]) ([\da-z])(?=\b|v\d)/g, '$1$2')
    .split(SEPARATOR);
}

/** A whole export may be pasted for the sake of its last line. */
function withoutBoard(text: string): string {
  const moves = text.lastIndexOf('moves:');
  return moves > 0 && text.slice(0, moves).includes('foundations:') ? text.slice(moves) : text;
}

/** `12.` is also a move and a full stop, so it numbers a list only where the numbers count lines or moves. */
function withoutListNumbers(text: string): string {
  const [first, ...later] = text.matchAll(LIST_NUMBER);
  if (!first || /[\da-z]/.test(text.slice(0, first.index))) return text;
  const items: string[] = [];
  let previous = first;
  for (const number of later) {
    const item = text.slice(previous.index + previous[0].length, number.index);
    const moves = item.match(/[\da-z]+/g)?.length ?? 0;
    if (moves === 0 || ![1, moves].includes(Number(number[1]) - Number(previous[1]))) continue;
    items.push(item);
    previous = number;
  }
  const isList = items.length === 0 ? first[1] === '1' : !(/^[1-8]{2}\.$/.test(first[0]) && items[0].includes('.'));
  if (!isList) return text;
  return [...items, text.slice(previous.index + previous[0].length)].join();
}

/** In a line with no spaces, the moves after the bad one are not at fault. */
function faultyPart(rest: string): string {
  return MOVE.test(rest.slice(2)) ? rest.slice(0, 2) : rest;
}

function whyUnreadable(rest: string): string {
  const [from, to = ''] = rest;
  if (/^[1-8a-d](?:free|cell)/.test(rest)) return 'Say which cell, a to d';
  if (/^[1-8a-d][1-8a-dh]v/.test(rest)) return `After v comes the number of cards, 1 to ${KING}`;
  if (/^[a-z]{3}|^[1-8a-d][1-8a-dh]/.test(rest)) return 'A move is a source and a destination, such as 3a, 72 or 5h';
  if (from === HOME) return 'No card leaves home';
  const wrong = isSource(from) ? to : from;
  if (wrong === '') return 'This move has no destination';
  if (/\d/.test(wrong)) return `There is no column ${wrong}`;
  return isSource(from)
    ? 'A move ends on a column, 1 to 8, a cell, a to d, or home, h'
    : 'A move starts from a column, 1 to 8, or a cell, a to d';
}
