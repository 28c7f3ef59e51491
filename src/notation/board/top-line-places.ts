import { SUITS } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import { MAX_CELLS } from '../../rules/ruleset.ts';
import type { Line } from './lines.ts';
import type { Parts, TableLine } from './parts.ts';
import { between, endOfWord, fieldOf, MEASURES, NARROWEST_SLOT } from './slots.ts';
import { wordsOf } from './words.ts';

// Which of its eight places each card of a screen's top line is in.

export const HALF = MAX_CELLS;
export const PLACES = MAX_CELLS + SUITS.length;
const WIDTHS = between(NARROWEST_SLOT, 8);
const USUAL_WIDTHS = WIDTHS.slice(0, 2);

export interface Placing {
  /** The place of each card, from 0. */
  readonly slots: readonly number[];
  /** Where the first place starts, and so the first column. */
  readonly indents?: readonly number[];
}

/** Whether an empty place comes before some card. */
export function hasHole({ slots }: Placing): boolean {
  return slots.some((slot, index) => slot !== index);
}

/** By a mark in every empty place, by separators, or by the letters above. */
export function markedPlacings({ text, words }: TableLine, heading: Line | undefined): Placing[] | null {
  const all = wordsOf(text);
  const byWords = [{ slots: all.flatMap(({ card }, index) => (card === null ? [] : [index])) }];
  if (all.length === PLACES) return byWords;
  if (/[\t,;]/.test(text)) return [{ slots: words.map((word) => fieldOf(text, word)) }];
  const marks = wordsOf(heading?.text ?? '');
  if (marks.length >= HALF && marks[0].text.length === 1 && / {2}/.test(heading?.text ?? '')) {
    const slots = words.map((word) => {
      const slot = marks.findIndex(({ at }) => at >= word.at - 1 && at < endOfWord(word));
      return slot < 0 && word.at > marks[HALF - 1].at ? PLACES - 1 : slot;
    });
    if (!slots.includes(-1)) return [{ slots }];
  }
  return all.slice(0, HALF).some(({ card }) => card === null) ? byWords : null;
}

/** By even spacing: that of the row below if the line shares it, or else a usual one. */
export function spacedPlacings(top: TableLine, row: TableLine, { indents }: Parts): Placing[] {
  const shared = MEASURES.flatMap((placesOf) =>
    WIDTHS.flatMap((width) => {
      const along = placesOf(row.words);
      if (row.marker !== '' || along.some((place) => (place - along[0]) % width !== 0)) return [];
      // Space before every line may be indentation, or empty places.
      const margins = between(0, COLUMNS.length - 1)
        .map((empty) => along[0] - empty * width)
        .filter(
          (margin) => margin >= 0 && margin <= indents[0] + 1 && along[along.length - 1] < margin + PLACES * width,
        );
      return margins
        .slice(0, indents.length > 1 ? undefined : 1)
        .flatMap((margin) => onGrid(placesOf(top.words), width, margin, NARROWEST_SLOT - width));
    }),
  );
  if (shared.length > 0) return shared;
  return MEASURES.flatMap((placesOf) =>
    USUAL_WIDTHS.flatMap((width) => indents.flatMap((margin) => onGrid(placesOf(top.words), width, margin, 0))),
  ).map(({ slots }) => ({ slots }));
}

/** The second half may be shifted from where even spacing would have it, by `leastShift` or more. */
function onGrid(places: readonly number[], width: number, margin: number, leastShift: number): Placing[] {
  const along = places.map((place) => place - margin);
  // A 10 may stick out to the left of a wide place.
  const indents = [Math.max(0, width > NARROWEST_SLOT ? margin - 1 : margin)];
  return between(leastShift, width - 1)
    .map((shift) => along.map((place) => (place < HALF * width + shift ? place : place - shift) / width))
    .filter((slots) => slots.every((slot) => Number.isInteger(slot) && slot >= 0))
    .map((slots) => ({ slots, indents }));
}
