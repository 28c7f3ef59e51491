import { type Card, cardLabel, DECK, rankOf, suitOf } from '../card.ts';
import type { Parts } from './parts.ts';
import { cardsOf } from './words.ts';

const MOST_NAMED = 4;

/** What is wrong with the deck, or null when every card is there once. */
export function deckFault({ foundations, cells, table }: Parts): string | null {
  const linesOfCard: number[][] = DECK.map(() => []);
  const isHome = (card: Card) =>
    foundations?.tops.some((top) => suitOf(top) === suitOf(card) && rankOf(top) >= rankOf(card));
  if (foundations) for (const card of DECK.filter(isHome)) linesOfCard[card].push(foundations.line);
  if (cells) for (const card of cells.held) if (card !== null) linesOfCard[card].push(cells.line);
  for (const { number, words } of table) for (const card of cardsOf(words)) linesOfCard[card].push(number);

  const missing = DECK.filter((card) => linesOfCard[card].length === 0);
  const repeated = DECK.filter((card) => linesOfCard[card].length > 1);
  if (missing.length === DECK.length) return 'I found no cards; write one column a line, such as 4C 2C 9C 8C QS 4S 2H';
  if (repeated.length === DECK.length) return 'Every card appears more than once; send one board at a time';
  const absence = `${listed(missing.map(cardLabel))} ${missing.length === 1 ? 'is' : 'are'} missing`;
  if (repeated.length === 0) return missing.length === 0 ? null : absence;

  const [first, ...others] = repeated;
  const times = linesOfCard[first].length;
  const lines = [...new Set(linesOfCard[first])].sort((a, b) => a - b);
  const faults = [
    `${cardLabel(first)} appears ${times === 2 ? 'twice' : `${times} times`}${isHome(first) ? ', once at home' : ''}`,
  ];
  if (others.length > 0)
    faults.push(`${listed(others.map(cardLabel))} ${others.length === 1 ? 'is' : 'are'} repeated too`);
  if (missing.length > 0) faults.push(absence);
  return `${lines.length === 1 ? 'Line' : 'Lines'} ${listed(lines.map(String))}: ${faults.join('; ')}`;
}

/** `a`, `a and b`, `a, b, c and 9 more`. */
function listed(items: readonly string[]): string {
  const named =
    items.length > MOST_NAMED ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`] : items;
  return named.length < 2 ? named.join('') : `${named.slice(0, -1).join(', ')} and ${named.at(-1)}`;
}
