import { type Card, rankOf, SUITS, suitOf } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import { MAX_CELLS } from '../../rules/ruleset.ts';
import type { Line } from './lines.ts';
import type { Parts, TableLine } from './parts.ts';
import { placedRows, rowsFault } from './rows.ts';
import { between, endOfWord, fieldOf, MEASURES, NARROWEST_SLOT } from './slots.ts';
import { cardsOf, isPlaceholder, wordsOf } from './words.ts';

// A copy of a screen, where the cells and the foundations share the first line and have no label in front.

const HALF = MAX_CELLS;
const PLACES = MAX_CELLS + SUITS.length;
const WIDTHS = between(NARROWEST_SLOT, 8);
const USUAL_WIDTHS = WIDTHS.slice(0, 2);

const HEADING =
  /\ba\W{1,9}b\W{1,9}c\b|\bcells?\W{1,40}(?:found|home)|(?:foundations?|home)\W{1,40}(?:free ?)?cells?\b/i;
const HOME_FIRST = /^\W*(?:found|home|[cdhs]\W+[cdhs]\b)/i;

/** Which of the eight places each card of the line is in. */
interface Placing {
  readonly slots: readonly number[];
  /** Where the first place starts, and so the first column. */
  readonly indents?: readonly number[];
}

interface Split {
  readonly held: readonly (Card | null)[];
  readonly tops: Card[];
  readonly indents?: readonly number[];
  readonly isUnsure?: boolean;
}

export interface Screen {
  /** Each way to share the first line between cells and home. */
  readonly ways: Parts[];
  /** The line is set apart, so that what is below may be columns too. */
  readonly isApart: boolean;
  /** With the line and its blank lines, the table would have more than eight columns. */
  readonly isTallerThanColumns: boolean;
  /** The line is no part of the table, if it can be cells and home. */
  readonly isSure: boolean;
  /** Nor if it cannot. */
  readonly isNoRowOrColumn: boolean;
}

export function screenOf(parts: Parts): Screen | null {
  const [top, ...below] = parts.table.filter(({ words }) => words.length > 0);
  if (below.length === 0 || parts.cells?.held.length || top.marker !== '') return null;
  if (wordsOf(top.text).length > PLACES) return null;
  const table = parts.table.slice(parts.table.indexOf(top) + 1);
  const rest = { ...parts, table: table.slice(table.findIndex(({ blank }) => !blank)) };
  const heading = parts.skipped.findLast(({ number, text }) => number < top.number && HEADING.test(text));
  const placings = markedPlacings(top, heading) ?? spacedPlacings(top, below[0], parts);

  // Dashes in a short last line may be empty cells.
  const rows = below.filter(({ text }, index) => index < below.length - 1 || !mayBeCells(text));
  const hasHoles =
    (placings.length > 0 && placings.every(hasHole)) || (rows.length > 0 && placedRows(rows, rest)?.hasHoles === true);
  const isOverRows = !rowsFault(below) && hasHoles;
  const isNoRowOrColumn = isOverRows && top.words.length < below[0].words.length;
  const isOutOfLine = isNoRowOrColumn || (isOverRows && !placedRows([top, ...below], parts));
  const labelled = parts.foundations?.tops ?? [];
  if (labelled.length > 0 && !isOutOfLine) return null;

  const present = [...labelled, ...[top, ...below].flatMap(({ words }) => cardsOf(words))];
  const isLowest = (card: Card) =>
    !present.some((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card));
  const standsApart = below[0].number - top.number > Math.max(1, (below[1]?.number ?? 0) - below[0].number);
  const hasGaps = wordsOf(top.text).length > top.words.length || /\S {3}|^ {3}|[\t,;]{2}/.test(top.text.trimEnd());
  const isSure =
    heading !== undefined ||
    (standsApart && hasGaps) ||
    isOutOfLine ||
    table.filter(({ marker }) => marker !== '').length === COLUMNS.length;
  const line = top.number;
  const splits = new Map(splitsOf(top, placings, heading, isLowest).map((split) => [JSON.stringify(split), split]));
  return {
    ways: [...splits.values()].map(({ held, tops, indents = parts.indents, isUnsure }) => ({
      ...rest,
      indents,
      cells: { line, held: Array.from(held, (card) => card ?? null), isUnsure },
      foundations: { line, tops: [...labelled, ...tops] },
    })),
    isApart: standsApart || (hasGaps && cardsOf(top.words).some((card) => isLowest(card) && !isAce(card))),
    isTallerThanColumns: below[below.length - 1].number - line >= COLUMNS.length,
    isSure,
    isNoRowOrColumn,
  };
}

const hasHole = ({ slots }: Placing) => slots.some((slot, index) => slot !== index);
const mayBeCells = (text: string) => wordsOf(text).length <= MAX_CELLS && wordsOf(text).some(isPlaceholder);
const isAce = (card: Card | null) => card !== null && rankOf(card) === 1;

/** Only the lowest card of a suit can be home, and it must be unless it is an ace. */
function splitsOf(
  { text, words }: TableLine,
  placings: readonly Placing[],
  heading: Line | undefined,
  isLowest: (card: Card) => boolean,
): Split[] {
  const cards = cardsOf(words);
  const splits = (isHomeFirst: boolean, from = placings): Split[] =>
    from.map(({ slots, indents }) => {
      const held: (Card | null)[] = [];
      const tops: Card[] = [];
      for (const [index, slot] of slots.entries()) {
        if (slot < HALF === isHomeFirst) tops.push(cards[index]);
        else held[isHomeFirst ? slot - HALF : slot] = cards[index];
      }
      return { held, tops, indents };
    });
  const fits = ({ held, tops }: Split) =>
    held.length <= MAX_CELLS &&
    tops.every(isLowest) &&
    held.every((card) => card === null || isAce(card) || !isLowest(card));
  const holdsNoAce = ({ held }: Split) => !held.some(isAce);

  const expected = splits(heading !== undefined && HOME_FIRST.test(heading.text));
  // An ace and its two, where home usually is, are a suit home twice.
  const isPlausible = (split: Split) =>
    split.tops.length > 0 || holdsNoAce(split) || cards.some((card) => rankOf(card) > 2);
  const reversed = heading ? [] : splits(true).filter(isPlausible);
  const fitting = [expected, reversed].map((each) => each.filter(fits));
  if (fitting[0].length > 0 && fitting[0].every(holdsNoAce)) return fitting[0];
  const placed = fitting.flat();
  const isSpeltOut = wordsOf(text).length === PLACES || (heading !== undefined && placings.every(hasHole));
  if (placed.length > 0 && (placed.some(holdsNoAce) || isSpeltOut)) return placed;

  // The line may only list its cards, or have lost the spaces at its start.
  const inCells = cards.flatMap((card, index) => (isLowest(card) ? [] : [index]));
  const [first, last] = [inCells[0] ?? 0, inCells.at(-1) ?? -1];
  const isListed =
    last - first + 1 === inCells.length &&
    (first === 0 || last === cards.length - 1) &&
    wordsOf(text).length < PLACES &&
    placings.every(({ slots }) => slots[0] === 0 && !(slots[last] - slots[first] >= HALF));
  const listed = {
    held: inCells.map((index) => cards[index]),
    tops: cards.filter(isLowest),
    isUnsure: inCells.length < MAX_CELLS,
  };
  const unstripped = placings
    .filter((placing) => !heading && /^\S/.test(text) && hasHole(placing))
    .flatMap(({ slots, indents }) =>
      between(1, PLACES - 1 - slots[slots.length - 1]).map((lost) => ({
        slots: slots.map((slot) => slot + lost),
        indents,
      })),
    );
  const restored = splits(false, unstripped).filter(fits);
  const showsHalves = placings.every(hasHole) && fitting[0].some(({ tops }) => tops.length > 0);
  if (showsHalves && !restored.some(holdsNoAce)) return placed;
  if (isListed || placings.length === 0) return [...placed, ...restored, listed];
  if (placed.length > 0) return placed;
  // Nothing fits. The check of the deck will name the fault in the likeliest way.
  const misplaced = ({ tops }: Split) => cards.filter((card) => tops.includes(card) !== isLowest(card)).length;
  return [...expected, ...reversed].sort((a, b) => misplaced(a) - misplaced(b)).slice(0, 1);
}

/** By a mark in every empty place, by separators, or by the letters above. */
function markedPlacings({ text, words }: TableLine, heading: Line | undefined): Placing[] | null {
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
function spacedPlacings(top: TableLine, row: TableLine, { indents }: Parts): Placing[] {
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
