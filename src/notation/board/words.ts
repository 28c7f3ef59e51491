import { type Card, cardOf } from '../../rules/card.ts';
import { RANK_LETTERS, SUIT_LETTERS } from '../card.ts';
import { plainText, withSuitSymbols } from '../typed-text.ts';

/** `0` is a ten and `1` an ace. */
const RANK = '(?:10|[0-9ATJQK])';
export const CARD = `(?:${RANK}[CDHS]|[CDHS]${RANK})`;
const ONE_CARD = new RegExp(`^${CARD}$`, 'i');
const JOINED_CARDS = new RegExp(`^(?:${RANK}[CDHS]){2,}$`, 'i');

const SPACED_SUIT = /(?<![\p{L}\d♣♦♥♠])(10|[2-9ATJQK]) ([♣♦♥♠])(?![-\dATJQK])/giu;
const CARD_PICTURE = /[\u{1f0a1}-\u{1f0de}]/gu;

/** Unicode has a row of 16 for each suit, with a knight between the jack and the queen. */
function spellPicture(picture: string): string {
  const offset = (picture.codePointAt(0) ?? 0) - 0x1f0a0;
  return ` ${'?A23456789TJ?QK?'[offset % 16]}${'SHDC'[offset >> 4]} `;
}

/** Spells every suit as a letter, and takes away the markup that a chat message adds. */
export function tidyBoard(text: string): string {
  const symbols = withSuitSymbols(plainText(text));
  const tidy = symbols
    .replace(CARD_PICTURE, spellPicture)
    .replace(/🔟|:keycap_ten:/g, '10')
    .replace(SPACED_SUIT, '$1$2')
    .replace(/[♣♦♥♠]/g, (symbol) => SUIT_LETTERS['♣♦♥♠'.indexOf(symbol)])
    .replace(/\*{2,}/g, '')
    .replace(/\[ *\]/g, ' - ')
    .replace(/(?<=^|\s)\.{1,2}(?=\s|$)/g, (dots) => '-'.repeat(dots.length))
    .replace(/\\r\\n|\\n/g, '\n');
  // Beside lettered court cards, `11C` is a slip.
  if (/\b(?:[JQK][CDHS]|[CDHS][JQK])\b/i.test(tidy)) return tidy;
  return tidy.replace(
    /\b1([1-3])(?=[CDHS]\b)|(?<=\b[CDHS])1([1-3])\b/gi,
    (_, before, after) => 'JQK'[(before ?? after) - 1],
  );
}

export interface Word {
  readonly text: string;
  /** Where it starts in the text that it came from. */
  readonly at: number;
  readonly card: Card | null;
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[^\s,;:|/\\.`'"‘’“”„()[\]{}<>•、│]+/g)].flatMap(({ 0: word, index }) => {
    if (!JOINED_CARDS.test(word)) return [{ text: word, at: index, card: cardNamed(word) }];
    return [...word.matchAll(/.+?[CDHS]/gi)].map(({ 0: part, index: offset }) => ({
      text: part,
      at: index + offset,
      card: cardNamed(part),
    }));
  });
}

/** Ranks and suits share no letter, so either may come first. */
function cardNamed(word: string): Card | null {
  if (!ONE_CARD.test(word)) return null;
  const letters = word.toUpperCase().replace(/1?0/, 'T').replace('1', 'A');
  const [rank, suit] = SUIT_LETTERS.includes(letters[0]) ? [letters[1], letters[0]] : letters;
  return cardOf(RANK_LETTERS.indexOf(rank) + 1, SUIT_LETTERS.indexOf(suit));
}

/** Stands for no card. */
export function isPlaceholder({ text }: Word): boolean {
  return /^(?:-{1,3}|[*_]{1,2}|xx|empty|none)$/i.test(text);
}

/** A slip such as `7X` or `11H`, as against a word of a title. */
export function isMistypedCard({ text, card }: Word): boolean {
  return card === null && /^(?:\d{1,2}[^\d]|[^\d][CDHS]|[JQK].?)$/i.test(text) && !/^(?:is|us)$/i.test(text);
}

export function cardsOf(words: readonly Word[]): Card[] {
  return words.flatMap(({ card }) => (card === null ? [] : [card]));
}
