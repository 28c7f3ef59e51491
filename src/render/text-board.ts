import { KING } from '../rules/card.ts';
import { cardsAt, emptyColumns, moveCapacity, sourcesOf } from '../rules/position.ts';
import type { Words } from '../words/words.ts';
import {
  type CardNames,
  describeCells,
  describeColumns,
  describeHome,
  describeMarked,
  listCards,
  withinLimit,
} from './alt-text.ts';
import type { BoardScene } from './scene.ts';

/** It shares a message of 2,000 characters with the headline and a note. */
export const LONGEST_TEXT_BOARD = 1400;

/** Where each needed card lies, which a listener could otherwise learn only by hearing every column again. */
function describeNeeded({ position, needed }: BoardScene, words: Words): string[] {
  const found = needed.flatMap((card) =>
    sourcesOf(position).flatMap((place) => {
      const cards = cardsAt(position, place);
      if (!cards.includes(card)) return [];
      const above = cards.length - 1 - cards.indexOf(card);
      return words.say('alt.textBoard.cardWithPlace', { card: { card }, place: { place }, above });
    }),
  );
  const cardsWithPlaces = found.join(words.say('alt.textBoard.placeSeparator'));
  return found.length === 0 ? [] : [words.say('alt.textBoard.nextForHome', { cardsWithPlaces })];
}

/** An imported board may have dozens of cards about to leave, and the message has no room to name them twice. */
function describeLeaving({ leaving }: BoardScene, words: Words, names: CardNames): string[] {
  if (leaving.length === 0) return [];
  if (leaving.length > 4) return [words.say('alt.textBoard.manyLeaving', { count: leaving.length })];
  return [words.say('alt.textBoard.leaving', { cards: listCards(leaving, words, names) })];
}

function describePick({ position, picked }: BoardScene, words: Words): string[] {
  if (!picked) return [];
  const run = cardsAt(position, picked.from)
    .slice(-picked.count)
    .map((card) => ({ card }));
  if (run.length === 0) return [];
  const [first, last] = [run[0], run[run.length - 1]];
  const place = { place: picked.from };
  const places = picked.destinations.map((to) => words.tell({ place: to })).join(words.say('alt.cardSeparator'));
  if (places === '') return [words.say('alt.textBoard.pickedStuck', { card: last, place })];
  if (run.length === 1) return [words.say('alt.textBoard.picked', { card: last, place, places })];
  return [words.say('alt.textBoard.pickedRun', { count: run.length, place, first, last, places })];
}

/** A board to play by ear: one line a place, so that a screen reader can step through them. */
export function textBoard(scene: BoardScene, words: Words, limit = LONGEST_TEXT_BOARD): string {
  const { position } = scene;
  const { spoken } = words;
  return withinLimit(limit, spoken, (names) =>
    [
      ...describePick(scene, spoken),
      ...describeMarked(scene, spoken, names),
      describeCells(position, spoken, names),
      describeHome(position, spoken, names),
      spoken.say('alt.textBoard.columnOrder'),
      ...describeColumns(position, spoken, names),
      ...describeNeeded(scene, spoken),
      ...describeLeaving(scene, spoken, names),
      spoken.say('sentence', { reason: describeCapacity(scene, spoken) }),
    ].join('\n'),
  );
}

/** No run is longer than a suit, however much room there is. */
export function describeCapacity({ capacity, position }: BoardScene, words: Words): string {
  const count = Math.min(capacity, KING);
  const intoEmpty = moveCapacity(position, true);
  return emptyColumns(position) > 0 && intoEmpty < count
    ? words.say('picture.board.capacityWithEmptyColumn', { count, intoEmpty })
    : words.say('picture.board.capacity', { count });
}
