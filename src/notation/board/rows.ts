import type { Card } from '../../rules/card.ts';
import { failure } from '../../rules/phrase.ts';
import { COLUMNS } from '../../rules/place.ts';
import type { Failure } from '../../rules/result.ts';
import type { Line } from './lines.ts';
import { failAt, type Parts, type TableLine } from './parts.ts';
import { between, fieldOf, MEASURES, NARROWEST_SLOT } from './slots.ts';
import { cardsOf, isPlaceholder, wordsOf } from './words.ts';

const WIDTH = COLUMNS.length;

/** One way to tell how far along its row each card stands. */
interface Measure {
  readonly places: number[][];
  /** Each way in which the places of the top row may be spread over the columns. */
  readonly spreads: number[][];
  /** Short rows are filled up to the width of the others. */
  readonly isPadded: boolean;
}

interface PlacedRows {
  readonly tables: Card[][][];
  /** A card stands past a gap, which a column never does. */
  readonly hasHoles: boolean;
  /** The rows are packed to the left with single spaces, just as they would be with their gaps lost. */
  readonly isByRulerAlone: boolean;
}

/** The numbers 1 to 8, or eight dashes, above or below the rows. */
export function rulerOf({ skipped }: Parts): Line | undefined {
  return skipped.find(({ text }) => {
    const words = wordsOf(text);
    const marks = words.map((word) => (isPlaceholder(word) ? '-' : word.text)).join('');
    return words.length === WIDTH && (marks === '12345678' || marks === '-'.repeat(WIDTH));
  });
}

/** Why these lines cannot be rows, whatever their gaps. */
export function rowsFault(lines: readonly TableLine[]): Failure | null {
  for (const [row, { number, words }] of lines.entries()) {
    if (words.length > WIDTH) return failAt(number, failure('read.board.wideRow', { count: words.length }));
    if (row > 0 && words.length > lines[row - 1].words.length)
      return failAt(number, failure('read.board.rowLongerThanAbove'));
  }
  return null;
}

/** The columns of rows that show their gaps, or null if nothing shows that the gaps were kept. */
export function placedRows(lines: readonly TableLine[], parts: Parts): PlacedRows | null {
  const ruler = rulerOf(parts);
  const keepsSpaces = ruler !== undefined && /\S {2}/.test(ruler.text.trim());
  const measures = [
    byFields(lines),
    byWords(lines),
    ...byLetters(lines, parts.indents, keepsSpaces ? ruler : undefined),
  ];
  const stacked = measures.filter(
    ({ places, spreads }) =>
      spreads.length > 0 &&
      places.every(
        (row, index) =>
          new Set(row).size === row.length && row.every((place) => (places[index - 1] ?? row).includes(place)),
      ),
  );
  const holed = stacked.find(({ places }) =>
    places.some((row) => row.some((place, index) => place !== places[0][index])),
  );
  const skipsAColumn = ({ spreads }: Measure) =>
    spreads.every((spread) => spread.some((column, index) => column - spread[0] !== index));
  const measure = holed ?? stacked.find((each) => each.isPadded || skipsAColumn(each));
  if (!measure) return null;
  const tables = measure.spreads.map((spread) => {
    const columns: Card[][] = COLUMNS.map(() => []);
    for (const [row, { words }] of lines.entries()) {
      for (const [index, card] of cardsOf(words).entries()) {
        columns[spread[measure.places[0].indexOf(measure.places[row][index])]].push(card);
      }
    }
    return columns;
  });
  const isPacked = lines.every(({ text }) => /^ ?\w+(?: \w+)*$/.test(text));
  return { tables, hasHoles: holed !== undefined || skipsAColumn(measure), isByRulerAlone: keepsSpaces && isPacked };
}

function counted(places: number[][], widths: number[], margin: number): Measure {
  const [top] = places;
  const shift = Math.max(margin, top[top.length - 1] + 1 - WIDTH);
  return {
    places,
    spreads: shift <= top[0] ? [top.map((place) => place - shift)] : [],
    isPadded:
      widths.every((width) => width === widths[0] && width >= WIDTH) && places.some(({ length }) => length < WIDTH),
  };
}

function byFields(lines: readonly TableLine[]): Measure {
  const [{ marker, text: top }] = lines;
  const hasBorder = /^[\s>]*[|│]/.test(top) || (marker !== '' && /^"?[\t,;]/.test(top));
  return counted(
    lines.map(({ text, words }) => words.map((word) => fieldOf(text, word))),
    lines.map(({ text }) => fieldOf(text, { at: text.length }) + 1),
    hasBorder ? 1 : 0,
  );
}

function byWords(lines: readonly TableLine[]): Measure {
  const all = lines.map(({ text }) => wordsOf(text));
  const places = all.map((words) => words.flatMap(({ card }, index) => (card === null ? [] : [index])));
  const hasBullets = all[0].length === WIDTH + 1 && all[0][0].card === null;
  return counted(
    places,
    all.map(({ length }) => length),
    hasBullets ? 1 : 0,
  );
}

function byLetters(lines: readonly TableLine[], indents: readonly number[], ruler: Line | undefined): Measure[] {
  const measures = MEASURES.map((placesOf) => lines.map(({ words }) => placesOf(words)));
  const isEven = ([top]: number[][]) => Number(exactWidths(top).length > 0);
  measures.sort((a, b) => isEven(b) - isEven(a));
  const margins = lines[0].marker === '' ? indents : [1];
  return measures.map((places) => ({
    places,
    spreads:
      (ruler && lines[0].marker === '' && underRuler(places[0], ruler)) ||
      margins.flatMap((margin) => evenSpreads(places[0], margin)),
    isPadded: ruler !== undefined,
  }));
}

function underRuler(top: readonly number[], { text }: Line): number[][] | null {
  const marks = wordsOf(text);
  const spread = top.map((place) => marks.findIndex(({ at }) => Math.abs(at - place) <= 1));
  return spread.includes(-1) ? null : [spread];
}

function exactWidths(top: readonly number[]): number[] {
  return between(NARROWEST_SLOT, WIDTH).filter((width) => top.every((place) => (place - top[0]) % width === 0));
}

function evenSpreads(top: readonly number[], margin: number): number[][] {
  if (top.length === WIDTH) return [between(0, WIDTH - 1)];
  const steps = top.slice(1).map((place, before) => place - top[before]);
  const nearest = steps.length === 0 ? NARROWEST_SLOT : Math.min(...steps);
  const exact = exactWidths(top).filter((width) => width <= nearest);
  return (exact.length > 0 ? exact : [nearest]).flatMap((width) => {
    let column = 0;
    const spread = [0, ...steps.map((step) => (column += Math.round(step / width)))];
    const spare = WIDTH - 1 - column;
    const space = Math.max(0, top[0] - margin);
    const empty = Math.floor(space / width);
    // Space before the first card is empty columns if it is just as wide, and otherwise may be only indentation.
    const isExact = empty <= spare && space % width <= width - NARROWEST_SLOT;
    const firsts = isExact ? [empty] : between(0, Math.min(Math.floor((space + 1) / width), spare));
    return firsts.map((first) => spread.map((place) => first + place));
  });
}
