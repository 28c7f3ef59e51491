import { cardLabel, rankLabel } from '../notation/card.ts';
import { type Card, cardOf, DECK, rankOf, SUIT_NAMES, SUITS, suitOf } from '../rules/card.ts';
import { CELLS, COLUMNS } from '../rules/place.ts';
import type { Position } from '../rules/position.ts';
import { sentences, type Words } from '../words/words.ts';
import { memo } from './paint/memo.ts';
import type { BoardScene } from './scene.ts';

/** Discord's limit, in characters. */
const LONGEST_ALT_TEXT = 1024;

/** What each card of the deck is called. */
export type CardNames = readonly string[];

const fullNames = memo((words: Words): CardNames => DECK.map((card) => words.spoken.tell({ card })));

/** The rank as its face shows it, and the suit in a word. */
const briefNames = memo(
  (words: Words): CardNames =>
    DECK.map((card) => words.say('alt.briefCard', { rank: rankLabel(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] })),
);

/** Names cards in full if the text then fits, else briefly, else by symbols, which a screen reader names itself. */
export function withinLimit(limit: number, words: Words, write: (names: CardNames) => string): string {
  for (const namesIn of [fullNames, briefNames]) {
    const text = write(namesIn(words));
    if (text.length <= limit) return text;
  }
  return write(DECK.map((card) => cardLabel(card)));
}

export function listCards(cards: readonly Card[], words: Words, names: CardNames): string {
  if (cards.length === 0) return words.say('alt.noCards');
  return cards.map((card) => names[card]).join(words.say('alt.cardSeparator'));
}

export function describeCells({ cells }: Position, words: Words, names: CardNames): string {
  if (cells.length === 0) return words.say('alt.noCells');
  if (cells.every((card) => card === null)) return words.say('alt.emptyCells', { count: cells.length });
  const describe = (card: Card | null, name: string): string =>
    card === null ? words.say('alt.emptyCell', { name }) : words.say('alt.cell', { name, card: names[card] });
  return sentences(...cells.map((card, index) => describe(card, CELLS[index])));
}

export function describeHome({ foundations }: Position, words: Words, names: CardNames): string {
  const tops = SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit));
  return tops.length === 0
    ? words.say('alt.emptyHome')
    : words.say('alt.home', { cards: listCards(tops, words, names) });
}

export function describeColumns({ columns }: Position, words: Words, names: CardNames): string[] {
  return columns.map((cards, index) =>
    cards.length === 0
      ? words.say('alt.emptyColumn', { name: COLUMNS[index] })
      : words.say('alt.column', { name: COLUMNS[index], cards: listCards(cards, words, names) }),
  );
}

function positionSentences(position: Position, words: Words, names: CardNames): string[] {
  return [
    words.say('sentence', { reason: { ruleset: position.ruleset } }),
    describeCells(position, words, names),
    describeHome(position, words, names),
    words.say('alt.columnOrder'),
    ...describeColumns(position, words, names),
  ];
}

/** The whole position in words. A caller that adds words of its own passes the room that is left. */
export function describePosition(position: Position, words: Words, limit = LONGEST_ALT_TEXT): string {
  return withinLimit(limit, words, (names) => sentences(...positionSentences(position, words, names)));
}

/** The marked cards in a sentence, or nothing. */
export function describeMarked({ marked = [] }: BoardScene, words: Words, names: CardNames): string[] {
  return marked.length === 0 ? [] : [words.say('alt.marked', { cards: listCards(marked, words, names) })];
}

/** The marked cards, and then the whole position. */
export function describeScene(scene: BoardScene, words: Words, limit = LONGEST_ALT_TEXT): string {
  return withinLimit(limit, words, (names) =>
    sentences(...describeMarked(scene, words, names), ...positionSentences(scene.position, words, names)),
  );
}
