import { type Card, cardOf, KING, rankOf, SUIT_NAMES, suitOf } from '../../rules/card.ts';
import { failure } from '../../rules/phrase.ts';
import { CELLS, COLUMNS } from '../../rules/place.ts';
import { MAX_COLUMN_CARDS } from '../../rules/position.ts';
import { type Failure, ok, type Result } from '../../rules/result.ts';
import { MAX_CELLS, type Ruleset } from '../../rules/ruleset.ts';
import { RANK_LETTERS, SUIT_LETTERS } from '../card.ts';
import { excerpt } from '../typed-text.ts';
import type { Label, Line } from './lines.ts';
import { blankCellSlots, isCellUnsure } from './slots.ts';
import { cardsOf, isMistypedCard, isPlaceholder, type Word, wordsOf } from './words.ts';

/** A column, a row, or a whole table in one line. */
export interface TableLine extends Line {
  /** Only the cards. */
  readonly words: readonly Word[];
  /** Has nothing on it, so it is either an empty column or just spacing. */
  readonly blank: boolean;
}

/** What a board's text says, before any check that it makes a position. */
export interface Parts {
  ruleset?: Ruleset;
  foundations?: { line: number; tops: Card[]; firstAt?: number };
  cells?: { line: number; held: (Card | null)[]; isUnsure?: boolean };
  table: TableLine[];
  /** Titles, headings and ruled lines. */
  readonly skipped: Line[];
  readonly blankLines: Set<number>;
  /** Where the first column may start. */
  readonly indents: readonly number[];
  /** It has a `Moves:` line after the table. */
  isExport?: boolean;
}

export function failAt(line: number, reason: Failure): Failure {
  return failure('read.atLine', { line, reason });
}

/** Skipping titles and notes is safe: a card that is skipped with them is later found missing. */
export function partsOf(written: readonly Line[]): Result<Parts> {
  const lines = withEntriesBesideLabels(written);
  const parts: Parts = { table: [], skipped: [], blankLines: new Set(), indents: indentsOf(lines) };
  let tableStarted = false;
  let inHistory = false;
  for (const line of lines) {
    if (line.label === 'moves') inHistory = tableStarted;
    parts.isExport ||= inHistory;
    if (line.label === 'moves' || (inHistory && !line.label)) continue;
    const rest = line.label ? READERS[line.label](line, parts) : ok(line.text);
    if (!rest.ok) return rest;
    const read = readTableLine({ ...line, text: rest.value });
    if (!read.ok) return read;
    if (read.value === null) parts.skipped.push(line);
    else if (read.value.blank && !line.label) parts.blankLines.add(line.number);

    // Blank lines can be the first columns only straight after the labelled lines.
    if (read.value === null || (read.value.blank && line.label)) {
      if (!tableStarted) parts.table = [];
      continue;
    }
    tableStarted ||= !read.value.blank;
    if (tableStarted || parts.foundations || parts.cells) parts.table.push(read.value);
  }
  return ok(parts);
}

/** With no label or title to go by, the space before every line may be empty columns. */
function indentsOf(lines: readonly Line[]): number[] {
  const isAround = ({ label, text }: Line) => label !== null || (/\w/.test(text) && !text.includes('```'));
  const least = Math.min(...lines.filter(isAround).map(({ indent = 0 }) => indent));
  // A single letter may stand over the end of a card.
  const isMargin = ({ label, text, indent = 0 }: Line) =>
    (indent === least || (indent <= least + 2 && /^\s*\w\s/.test(text))) &&
    (label !== null || (/\w|---/.test(text) && cardsOf(wordsOf(text)).length === 0));
  return least === 0 || lines.some(isMargin) ? [least] : [least, 0];
}

/** A label may stand above its entries, which shows when the next label stands below them. */
function withEntriesBesideLabels(lines: readonly Line[]): Line[] {
  const isHolder = (line?: Line) => line?.label === 'cells' || line?.label === 'foundations';
  const isAbove = (index: number) => {
    const [label, entries] = [lines[index], lines[index + 1]];
    if (!isHolder(label) || label.text.trim() !== '' || entries?.label !== null || entries.marker !== '') return false;
    const { length } = wordsOf(entries.text);
    return length > 0 && length <= MAX_CELLS;
  };
  const first = lines.findIndex(isHolder);
  const second = lines.findLastIndex(isHolder);
  if (second < first + 2 || second > first + 3 || !isAbove(first)) return [...lines];
  const above = [first, second].filter(isAbove);
  return lines.flatMap((line, index) => {
    if (above.includes(index - 1)) return [];
    return above.includes(index) ? [{ ...lines[index + 1], label: line.label }] : [line];
  });
}

/** Each takes what is its own from a labelled line, and returns the rest. */
const READERS: Record<Exclude<Label, 'moves'>, (line: Line, parts: Parts) => Result<string>> = {
  rules: readRules,
  foundations: readFoundations,
  cells: readCells,
};

const RULES = /^\W*(?:(baker\W?s?(?: game)?)|free ?cell|standard)(?:\W+(no|\d+) (?:free ?)?cells?)?/i;

/** Those of a `Rules:` line, or else the number of cells in a title of FreeCell Pro's. */
export function statedRulesOf({ ruleset }: Parts, text: string): Result<Ruleset | null> {
  if (ruleset) return ok(ruleset);
  const [, cells] = /\bNumFcs ?= ?(\d+)/i.exec(text) ?? [];
  if (cells === undefined) return ok(null);
  if (Number(cells) > MAX_CELLS) return failure('read.board.tooManyCellsInRules', { most: MAX_CELLS });
  return ok({ cells: Number(cells), variant: 'freecell' });
}

function readRules({ number, text }: Line, parts: Parts): Result<string> {
  const [named, baker, count = `${MAX_CELLS}`] = RULES.exec(text) ?? [];
  if (!named) return failAt(number, failure('read.board.unknownRules'));
  const cells = /no/i.test(count) ? 0 : Number(count);
  if (cells > MAX_CELLS) return failAt(number, failure('read.board.tooManyCellsInRules', { most: MAX_CELLS }));
  parts.ruleset = { cells, variant: baker ? 'baker' : 'freecell' };
  return ok(text.slice(named.length));
}

const SUIT_AND_RANK = /\b([CDHS])(?: ?[-=:] ?| |(?=[01]\b))(1[0-3]|[\dATJQK])\b/gi;

function readFoundations({ number, text, at = 0 }: Line, parts: Parts): Result<string> {
  const dashed = text.replace(SUIT_AND_RANK, '$1-$2');
  const words = wordsOf(dashed);
  const runsIntoTable = cardsOf(words).length > (/[CDHS]-/i.test(dashed) ? 0 : MAX_COLUMN_CARDS);
  const tableStart = runsIntoTable ? words.findIndex(({ card }) => card !== null) : words.length;
  const entries = words.slice(0, tableStart).filter((word) => !isPlaceholder(word));
  const cards = cardsOf(entries);
  // A suit may be named again only where every pile is written out from its ace.
  const listsPiles = cards.length === entries.length && cards.every((card) => isOnItsPile(card, cards));
  const ranks = new Map<number, number>();
  for (const word of entries) {
    const entry = foundationEntry(word);
    if (!entry) return failAt(number, failure('read.board.notAFoundation', { text: excerpt(word.text) }));
    if (ranks.has(entry.suit) && !(listsPiles && ranks.get(entry.suit) === entry.rank - 1))
      return failAt(number, failure('read.board.suitTwice', { suit: SUIT_NAMES[entry.suit] }));
    ranks.set(entry.suit, entry.rank);
  }
  const tops = [...ranks].filter(([, rank]) => rank > 0).map(([suit, rank]) => cardOf(rank, suit));
  // Some programs give each foundation a line.
  const earlier = parts.foundations?.tops ?? [];
  if (parts.foundations && ranks.size > 1) return failAt(number, failure('read.board.foundationsTwice'));
  parts.foundations = { line: number, tops: [...earlier, ...tops], firstAt: at + (words[0]?.at ?? 0) };
  return ok(runsIntoTable ? dashed.slice(words[tableStart].at) : '');
}

function isOnItsPile(card: Card, cards: readonly Card[]): boolean {
  return rankOf(card) === 1 || cards.includes(cardOf(rankOf(card) - 1, suitOf(card)));
}

/** `H-4`, or the top card itself. */
function foundationEntry({ text, card }: Word): { suit: number; rank: number } | null {
  if (card !== null) return { suit: suitOf(card), rank: rankOf(card) };
  const [, suit, written] = /^([CDHS])-(\d{0,2}|[ATJQK])$/.exec(text.toUpperCase()) ?? [];
  if (!suit) return null;
  const rank = /^\d*$/.test(written) ? Number(written) : RANK_LETTERS.indexOf(written) + 1;
  return rank <= KING ? { suit: SUIT_LETTERS.indexOf(suit), rank } : null;
}

function readCells({ number, text: written, at = 0 }: Line, parts: Parts): Result<string> {
  const text = withoutCellNames(written);
  const words = wordsOf(text);
  // Some programs give each cell a line.
  const earlier = parts.cells?.held ?? [];
  if (parts.cells && (words.length > 1 || earlier.length >= MAX_CELLS))
    return failAt(number, failure('read.board.cellsTwice'));
  const runsIntoTable = cardsOf(words.slice(MAX_CELLS)).length > 0;
  const entries = runsIntoTable ? words.slice(0, MAX_CELLS) : words;
  const leavesWholeRows = words.length % COLUMNS.length === MAX_CELLS && words.slice(MAX_CELLS).some(isPlaceholder);
  if (runsIntoTable && !entries.every(isPlaceholder) && !leavesWholeRows) {
    return failAt(number, failure('read.board.cellsRunOn', { most: MAX_CELLS }));
  }
  const stray = entries.find((word) => word.card === null && !isPlaceholder(word));
  if (stray) return notACard(number, stray);
  const leavesBlanks = entries.length > 0 && entries.length < MAX_CELLS && !entries.some(isPlaceholder);
  const isUnderFoundations = at + entries[0]?.at === parts.foundations?.firstAt;
  const slots = leavesBlanks ? blankCellSlots(text, entries, MAX_CELLS, isUnderFoundations) : null;
  const held = slots
    ? Array.from({ length: Math.max(...slots) + 1 }, (_, cell) => entries[slots.indexOf(cell)]?.card ?? null)
    : entries.map(({ card }) => card);
  parts.cells = { line: number, held: [...earlier, ...held], isUnsure: slots !== null && isCellUnsure(text, entries) };
  return ok(runsIntoTable ? text.slice(words[MAX_CELLS].at) : '');
}

/** `a=KS d=9D` as `KS - - 9D`. */
function withoutCellNames(text: string): string {
  const named = new Map(
    [...text.matchAll(/\b([a-d])(?:[:=)] ?| )(\w{2,3}\b)/gi)].map(([, cell, card]) => [cell.toLowerCase(), card]),
  );
  return named.size === 0 ? text : ` ${CELLS.map((cell) => named.get(cell) ?? '-').join(' ')}`;
}

/** Gives null for a title, a note or a ruled line. */
function readTableLine(line: Line): Result<TableLine | null> {
  const all = wordsOf(line.text);
  const words = withoutTitle(all).filter((word) => !isPlaceholder(word));
  if (words.length === 0) {
    const isDecoration = all.length > 1 || line.text.includes('---') || line.text.includes('```');
    if (isDecoration && !line.marker) return ok(null);
    return ok({ ...line, words, blank: !line.marker && all.length === 0 });
  }
  const cards = cardsOf(words).length;
  const slips = words.filter(isMistypedCard).length;
  const isTitle = cards + slips <= words.length / 2 || (cards === 0 && !line.marker);
  if (isTitle) return ok(null);
  const stray = words.find(({ card }) => card === null);
  return stray ? notACard(line.number, stray) : ok({ ...line, words, blank: false });
}

/** A whole table in one line may have its title in front. */
function withoutTitle(words: Word[]): Word[] {
  if (cardsOf(words).length <= MAX_COLUMN_CARDS) return words;
  const isEntry = (word: Word) => word.card !== null || isPlaceholder(word);
  const start = words.findIndex((_, index) => words.slice(index, index + 3).every(isEntry));
  return words.slice(Math.max(0, start));
}

function notACard(line: number, { text }: Word): Failure {
  return failAt(line, failure('read.board.notACard', { text: excerpt(text) }));
}
