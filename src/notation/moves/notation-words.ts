import { KING } from '../../rules/card.ts';
import { failure } from '../../rules/phrase.ts';
import { HOME, isSource } from '../../rules/place.ts';
import type { Failure } from '../../rules/result.ts';
import { excerpt } from '../typed-text.ts';
import { ANY_CELL, ARROW, type WrittenMove } from './written-move.ts';

const LINK = new RegExp(`(?<=[\\da-z]) ?(?:${ARROW}|to) ?(?=[\\da-z])`, 'g');
const SEPARATOR = /[\s,;:.!?~{}<|/\\+&`'"‘’“”„()[\]*_•·、。>→-]+/;
/**
 * In `26v13a` and `26v133a` nothing but the length of what follows tells where the count ends.
 * Every move has two places, so only one reading leaves whole moves. Freecell Solver writes 10 to 13 as `a` to `d`.
 */
const COUNT = /v(1[0-3](?=(?:[1-8a-dfh]{2})*(?![\da-dfh]))|[1-9](?![09]|\d$)|[a-d]$)/;
/** `back` starts like the move `ba`, but it is a word. */
const REST_OF_A_WORD = /[a-dfh]{0,12}[egi-uw-z]/;
const MOVE = new RegExp(
  `^([1-8a-df])(freecell|free|cell|[1-8a-dfh])(?:${COUNT.source}|(?!v|${REST_OF_A_WORD.source}))`,
);

/** Each word is one move, or several with no space between them. */
export function notationWords(text: string): string[] {
  return text
    .replace(/home|(?:the )?foundations?/g, HOME)
    .replace(/(?:column|col) ?(?=\d)|(?:free ?)?cell ?(?=[a-d]\b)/g, '')
    .replace(/\b(?:(?:a|any|the) )?(?:free|empty) cell\b/g, 'cell')
    .replace(/\b(?:and|then|moves?|from)\b/g, ',')
    .replace(LINK, '')
    .replace(/(?<=[1-8a-dfh]) ?v ?(?=\d)/g, 'v')
    .replace(/\b([\da-z]) ([\da-z])(?=\b|v\d)/g, '$1$2')
    .split(SEPARATOR);
}

/** The move that a word starts with. */
export function firstMove(word: string): WrittenMove | null {
  const [text, from, to, count] = MOVE.exec(word) ?? [];
  if (text === undefined) return null;
  const move = { text, from, to: to.length > 1 ? ANY_CELL : to } as WrittenMove;
  return count === undefined ? move : { ...move, count: Number.parseInt(count, /\d/.test(count) ? 10 : 16) };
}

/** In a line with no spaces, the moves after the bad one are not at fault. */
export function faultyPart(word: string): string {
  return excerpt(MOVE.test(word.slice(2)) ? word.slice(0, 2) : word);
}

export function whyUnreadable(word: string): Failure {
  const [from, to = ''] = word;
  if (/^[1-8a-d](?:free|cell)/.test(word)) return failure('read.move.whichCell');
  if (/^[1-8a-df][1-8a-dfh]v/.test(word)) return failure('read.move.badCount', { most: KING });
  if (/^(?:(?:10|[2-9ajqk])[s♣♦♥♠]|(?:10|[9tjqk])[cdhs])$/.test(word)) return failure('read.move.cardAlone');
  if (/^[a-z]{3}|^[1-8a-df][1-8a-dfh]/.test(word)) return failure('read.move.notAMove');
  if (from === HOME) return failure('read.move.fromHome');
  const hasSource = isSource(from) || from === ANY_CELL;
  const wrong = hasSource ? to : from;
  if (wrong === '') return failure('read.move.noDestination');
  if (/\d/.test(wrong)) return failure('read.move.noSuchColumn', { column: wrong });
  return failure(hasSource ? 'read.move.badDestination' : 'read.move.badSource');
}
