import { type Card, rankOf, suitOf } from '../../rules/card.ts';
import { COLUMNS } from '../../rules/place.ts';
import { MAX_CELLS } from '../../rules/ruleset.ts';
import type { Line } from './lines.ts';
import type { Parts, TableLine } from './parts.ts';
import { placedRows, rowsFault } from './rows.ts';
import { between } from './slots.ts';
import { HALF, hasHole, markedPlacings, PLACES, type Placing, spacedPlacings } from './top-line-places.ts';
import { cardsOf, isPlaceholder, wordsOf } from './words.ts';

// A copy of a screen, where the cells and the foundations share the first line and have no label in front.

const HEADING =
  /\ba\W{1,9}b\W{1,9}c\b|\bcells?\W{1,40}(?:found|home)|(?:foundations?|home)\W{1,40}(?:free ?)?cells?\b/i;
const HOME_FIRST = /^\W*(?:found|home|[cdhs]\W+[cdhs]\b)/i;
const WIDE_GAP = /\S {3}|^ {3}|[\t,;]{2}/;

interface Screen {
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

interface TopLine {
  readonly text: string;
  readonly cards: readonly Card[];
  /** The cards that are the lowest of their suits on the whole board. Only these can be home. */
  readonly lowest: readonly Card[];
  readonly placings: readonly Placing[];
  readonly heading: Line | undefined;
}

/** One way to share the line's cards between the cells and home. */
interface Split {
  readonly held: readonly (Card | null)[];
  readonly tops: Card[];
  readonly indents?: readonly number[];
  readonly isUnsure?: boolean;
}

/** The board as a screen, if its first line of cards may be the cells and home. */
export function screenOf(parts: Parts): Screen | null {
  const [top, ...below] = parts.table.filter(({ words }) => words.length > 0);
  if (below.length === 0 || parts.cells?.held.length || top.marker !== '') return null;
  if (wordsOf(top.text).length > PLACES) return null;
  const table = parts.table.slice(parts.table.indexOf(top) + 1);
  const rest = { ...parts, table: table.slice(table.findIndex(({ blank }) => !blank)) };
  const heading = parts.skipped.findLast(({ number, text }) => number < top.number && HEADING.test(text));
  const placings = markedPlacings(top, heading) ?? spacedPlacings(top, below[0], parts);

  const isOverRows = isOverAlignedRows(placings, below, rest);
  const isNoRowOrColumn = isOverRows && top.words.length < below[0].words.length;
  const isOutOfLine = isNoRowOrColumn || (isOverRows && !placedRows([top, ...below], parts));
  const labelled = parts.foundations?.tops ?? [];
  if (labelled.length > 0 && !isOutOfLine) return null;

  const cards = cardsOf(top.words);
  const present = [...labelled, ...cards, ...below.flatMap(({ words }) => cardsOf(words))];
  const lowest = cards.filter((card) => isLowestOfSuit(card, present));
  const splits = distinct(splitsOf({ text: top.text, cards, lowest, placings, heading }));

  const standsApart = below[0].number - top.number > Math.max(1, (below[1]?.number ?? 0) - below[0].number);
  const hasGaps = wordsOf(top.text).length > cards.length || WIDE_GAP.test(top.text.trimEnd());
  const isOverMarkedColumns = table.filter(({ marker }) => marker !== '').length === COLUMNS.length;
  const line = top.number;
  return {
    ways: splits.map(({ held, tops, indents = parts.indents, isUnsure }) => ({
      ...rest,
      indents,
      cells: { line, held: Array.from(held, (card) => card ?? null), isUnsure },
      foundations: { line, tops: [...labelled, ...tops] },
    })),
    isApart: standsApart || (hasGaps && !lowest.every(isAce)),
    isTallerThanColumns: below[below.length - 1].number - line >= COLUMNS.length,
    isSure: heading !== undefined || (standsApart && hasGaps) || isOutOfLine || isOverMarkedColumns,
    isNoRowOrColumn,
  };
}

/** The lines below can be rows, and they or the top line leave a place blank. */
function isOverAlignedRows(placings: readonly Placing[], below: readonly TableLine[], rest: Parts): boolean {
  if (rowsFault(below)) return false;
  if (placings.length > 0 && placings.every(hasHole)) return true;
  // Dashes in a short last line may be empty cells.
  const last = wordsOf(below[below.length - 1].text);
  const rows = last.length <= MAX_CELLS && last.some(isPlaceholder) ? below.slice(0, -1) : below;
  return rows.length > 0 && placedRows(rows, rest)?.hasHoles === true;
}

function isLowestOfSuit(card: Card, cards: readonly Card[]): boolean {
  return !cards.some((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card));
}

function distinct(splits: readonly Split[]): Split[] {
  return [...new Map(splits.map((split) => [JSON.stringify(split), split])).values()];
}

const isAce = (card: Card | null) => card !== null && rankOf(card) === 1;
const holdsNoAce = ({ held }: Split) => !held.some(isAce);

/** The likeliest readings come first, and the search stops at the first kind that settles it. */
function splitsOf(top: TopLine): Split[] {
  const { text, cards, placings, heading } = top;
  const fitting = (splits: Split[]) => splits.filter((split) => fits(top, split));

  // Home is in the half that the heading names, or else in the second.
  const isHomeFirst = heading !== undefined && HOME_FIRST.test(heading.text);
  const expected = placings.map((placing) => splitAt(cards, placing, isHomeFirst));
  const usual = fitting(expected);
  if (usual.length > 0 && usual.every(holdsNoAce)) return usual;

  const reversed = heading ? [] : withHomeFirst(top);
  const placed = [...usual, ...fitting(reversed)];
  const isSpeltOut = wordsOf(text).length === PLACES || (heading !== undefined && placings.every(hasHole));
  if (placed.length > 0 && (placed.some(holdsNoAce) || isSpeltOut)) return placed;

  const restored = fitting(withLostIndent(top));
  const showsHalves = placings.every(hasHole) && usual.some(({ tops }) => tops.length > 0);
  if (showsHalves && !restored.some(holdsNoAce)) return placed;
  if (mayBeAList(top) || placings.length === 0) return [...placed, ...restored, asAList(top)];
  if (placed.length > 0) return placed;

  // Nothing fits. The check of the deck will name the fault in the likeliest way.
  const misplaced = ({ tops }: Split) =>
    cards.filter((card) => tops.includes(card) !== top.lowest.includes(card)).length;
  return [...expected, ...reversed].sort((a, b) => misplaced(a) - misplaced(b)).slice(0, 1);
}

function splitAt(cards: readonly Card[], { slots, indents }: Placing, isHomeFirst: boolean): Split {
  const held: (Card | null)[] = [];
  const tops: Card[] = [];
  for (const [index, slot] of slots.entries()) {
    const isInFirstHalf = slot < HALF;
    if (isInFirstHalf === isHomeFirst) tops.push(cards[index]);
    else held[isHomeFirst ? slot - HALF : slot] = cards[index];
  }
  return { held, tops, indents };
}

/** Only the lowest card of a suit can be home, and it must be unless it is an ace. */
function fits({ lowest }: TopLine, { held, tops }: Split): boolean {
  return (
    held.length <= MAX_CELLS &&
    tops.every((card) => lowest.includes(card)) &&
    held.every((card) => card === null || isAce(card) || !lowest.includes(card))
  );
}

function withHomeFirst({ cards, placings }: TopLine): Split[] {
  // An ace and its two, where home usually is, are a suit home twice.
  const isPlausible = (split: Split) =>
    split.tops.length > 0 || holdsNoAce(split) || cards.some((card) => rankOf(card) > 2);
  return placings.map((placing) => splitAt(cards, placing, true)).filter(isPlausible);
}

/** A paste may have lost the spaces at its start, which stood for empty cells. */
function withLostIndent({ text, cards, placings, heading }: TopLine): Split[] {
  if (heading || !/^\S/.test(text)) return [];
  return placings
    .filter(hasHole)
    .flatMap(({ slots, indents }) =>
      between(1, PLACES - 1 - slots[slots.length - 1]).map((lost) =>
        splitAt(cards, { slots: slots.map((slot) => slot + lost), indents }, false),
      ),
    );
}

/** The line may only list its cards, with those in cells together at one end. */
function mayBeAList({ text, cards, lowest, placings }: TopLine): boolean {
  const inCells = cards.flatMap((card, index) => (lowest.includes(card) ? [] : [index]));
  const [first, last] = [inCells[0] ?? 0, inCells.at(-1) ?? -1];
  const areTogether = last - first + 1 === inCells.length;
  const areAtAnEnd = first === 0 || last === cards.length - 1;
  const areSpreadOut = ({ slots }: Placing) => slots[0] !== 0 || slots[last] - slots[first] >= HALF;
  return areTogether && areAtAnEnd && wordsOf(text).length < PLACES && !placings.some(areSpreadOut);
}

function asAList({ cards, lowest }: TopLine): Split {
  const held = cards.filter((card) => !lowest.includes(card));
  return { held, tops: [...lowest], isUnsure: held.length < MAX_CELLS };
}
