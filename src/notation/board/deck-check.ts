import { type Card, DECK, rankOf, SUIT_NAMES, SUITS, suitOf } from '../../rules/card.ts';
import { failure, phrase } from '../../rules/phrase.ts';
import type { Failure, Value } from '../../rules/result.ts';
import { formatFoundations } from '../format-board.ts';
import { failAt, type Parts } from './parts.ts';
import { impliedFoundations } from './unlabelled.ts';
import { cardsOf } from './words.ts';

const MOST_NAMED = 4;

/** What is wrong with the deck, or null when every card is there once. */
export function deckFailure({ foundations, cells, table }: Parts): Failure | null {
  const twice = foundations?.tops.map(suitOf).find((suit, index, suits) => suits.indexOf(suit) < index);
  if (foundations && twice !== undefined)
    return failAt(foundations.line, failure('read.board.suitTwice', { suit: SUIT_NAMES[twice] }));
  const linesOfCard: number[][] = DECK.map(() => []);
  const isHome = (card: Card) =>
    foundations?.tops.some((top) => suitOf(top) === suitOf(card) && rankOf(top) >= rankOf(card));
  if (foundations) for (const card of DECK.filter(isHome)) linesOfCard[card].push(foundations.line);
  if (cells) for (const card of cells.held) if (card !== null) linesOfCard[card].push(cells.line);
  for (const { number, words } of table) for (const card of cardsOf(words)) linesOfCard[card].push(number);

  const missing = DECK.filter((card) => linesOfCard[card].length === 0);
  const repeated = DECK.filter((card) => linesOfCard[card].length > 1);
  if (missing.length === DECK.length) return failure('read.board.noCards');
  if (repeated.length === DECK.length) return failure('read.board.twoBoards');
  if (repeated.length === 0) return missing.length === 0 ? null : absence(missing, foundations === undefined);

  const [first, ...others] = repeated;
  const times = linesOfCard[first].length;
  const reason = [
    failure(isHome(first) ? 'read.board.repeatedAtHome' : 'read.board.repeated', { card: { card: first }, times }),
    ...(others.length > 0 ? [failure('read.board.repeatedToo', someCards(others))] : []),
    ...(missing.length > 0 ? [absence(missing, false)] : []),
  ].reduce((first, second) => failure('read.twoReasons', { first, second }));
  const lines = [...new Set(linesOfCard[first])].sort((a, b) => a - b);
  return lines.length === 1
    ? failAt(lines[0], reason)
    : failure('read.atLines', { lines: firstFew(lines.map(String)), reason });
}

function absence(missing: readonly Card[], mayBeHome: boolean): Failure {
  const tops = mayBeHome ? impliedFoundations(DECK.filter((card) => !missing.includes(card))) : null;
  if (!tops) return failure('read.board.missing', someCards(missing));
  const ranks = SUITS.map((suit) => missing.filter((card) => suitOf(card) === suit).length);
  return failure('read.board.missingMayBeHome', { ...someCards(missing), example: formatFoundations(ranks) });
}

function someCards(cards: readonly Card[]): { cards: Value; count: number } {
  return { cards: firstFew(cards.map((card) => ({ card }))), count: cards.length };
}

/** `a`, `a and b`, `a, b, c and 9 more`. */
function firstFew(items: readonly Value[]): readonly Value[] {
  if (items.length <= MOST_NAMED) return items;
  return [...items.slice(0, MOST_NAMED - 1), phrase('read.moreInList', { count: items.length - MOST_NAMED + 1 })];
}
