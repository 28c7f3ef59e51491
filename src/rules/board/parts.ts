import { type Card, cardOf, KING, RANK_LETTERS, rankOf, SUIT_LETTERS, SUIT_NAMES, suitOf } from '../card.ts';
import { MAX_COLUMN_CARDS } from '../position.ts';
import { type Failure, fail, ok, type Result } from '../result.ts';
import { MAX_CELLS, type Ruleset } from '../ruleset.ts';
import { excerpt } from '../typed-text.ts';
import type { Label, Line } from './lines.ts';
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
  foundations?: { line: number; tops: Card[] };
  cells?: { line: number; held: (Card | null)[] };
  table: TableLine[];
}

export const HOW_TO_MARK_COLUMNS = 'put each column on its own line, or start each with a colon';

export function failAt(line: number, reason: string): Failure {
  return fail(`Line ${line}: ${reason}`);
}

/** Skipping titles and notes is safe: a card that is skipped with them is later found missing. */
export function partsOf(lines: readonly Line[]): Result<Parts> {
  const parts: Parts = { table: [] };
  let tableStarted = false;
  let inHistory = false;
  for (const line of lines) {
    if (line.label === 'moves') inHistory = tableStarted;
    if (line.label === 'moves' || (inHistory && !line.label)) continue;
    const rest = line.label ? READERS[line.label](line, parts) : ok(line.text);
    if (!rest.ok) return rest;
    const read = readTableLine({ ...line, text: rest.value });
    if (!read.ok) return read;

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

/** Each takes what is its own from a labelled line, and returns the rest. */
const READERS: Record<Exclude<Label, 'moves'>, (line: Line, parts: Parts) => Result<string>> = {
  rules: readRules,
  foundations: readFoundations,
  cells: readCells,
};

const RULES = /^\W*(?:(baker\W?s?(?: game)?)|free ?cell|standard)(?:\W+(no|\d+) (?:free ?)?cells?)?/i;

function readRules({ number, text }: Line, parts: Parts): Result<string> {
  const [named, baker, count = `${MAX_CELLS}`] = RULES.exec(text) ?? [];
  if (!named) return failAt(number, "The rules must be FreeCell or Baker's Game");
  const cells = /no/i.test(count) ? 0 : Number(count);
  if (cells > MAX_CELLS) return failAt(number, `A game has at most ${MAX_CELLS} cells`);
  parts.ruleset = { cells, variant: baker ? 'baker' : 'freecell' };
  return ok(text.slice(named.length));
}

const SUIT_AND_RANK = /\b([CDHS])(?: ?[-=:] ?| |(?=[01]\b))(1[0-3]|[\dATJQK])\b/gi;

function readFoundations({ number, text }: Line, parts: Parts): Result<string> {
  if (parts.foundations) return failAt(number, 'The foundations are given twice; send one board at a time');
  const dashed = text.replace(SUIT_AND_RANK, '$1-$2');
  const words = wordsOf(dashed);
  const runsIntoTable = cardsOf(words).length > (/[CDHS]-/i.test(dashed) ? 0 : MAX_COLUMN_CARDS);
  const tableStart = runsIntoTable ? words.findIndex(({ card }) => card !== null) : words.length;
  const ranks = new Map<number, number>();
  for (const word of words.slice(0, tableStart).filter((word) => !isPlaceholder(word))) {
    const entry = foundationEntry(word);
    if (!entry) return failAt(number, `"${excerpt(word.text)}" is not a foundation; write them as H-4 C-A D-0 S-0`);
    if (ranks.has(entry.suit)) return failAt(number, `The foundations name ${SUIT_NAMES[entry.suit]} twice`);
    ranks.set(entry.suit, entry.rank);
  }
  const tops = [...ranks].filter(([, rank]) => rank > 0).map(([suit, rank]) => cardOf(rank, suit));
  parts.foundations = { line: number, tops };
  return ok(runsIntoTable ? dashed.slice(words[tableStart].at) : '');
}

/** `H-4`, or the top card itself. */
function foundationEntry({ text, card }: Word): { suit: number; rank: number } | null {
  if (card !== null) return { suit: suitOf(card), rank: rankOf(card) };
  const [, suit, written] = /^([CDHS])-(\d{0,2}|[ATJQK])$/.exec(text.toUpperCase()) ?? [];
  if (!suit) return null;
  const rank = /^\d*$/.test(written) ? Number(written) : RANK_LETTERS.indexOf(written) + 1;
  return rank <= KING ? { suit: SUIT_LETTERS.indexOf(suit), rank } : null;
}

function readCells({ number, text }: Line, parts: Parts): Result<string> {
  if (parts.cells) return failAt(number, 'The free cells are given twice; send one board at a time');
  const words = wordsOf(text);
  const runsIntoTable = cardsOf(words.slice(MAX_CELLS)).length > 0;
  const entries = runsIntoTable ? words.slice(0, MAX_CELLS) : words;
  if (runsIntoTable && !entries.every(isPlaceholder)) {
    return failAt(number, `There are at most ${MAX_CELLS} cells; ${HOW_TO_MARK_COLUMNS}`);
  }
  const stray = entries.find((word) => word.card === null && !isPlaceholder(word));
  if (stray) return notACard(number, stray);
  parts.cells = { line: number, held: entries.map(({ card }) => card) };
  return ok(runsIntoTable ? text.slice(words[MAX_CELLS].at) : '');
}

/** Gives null for a title, a note or a ruled line. */
function readTableLine(line: Line): Result<TableLine | null> {
  const all = wordsOf(line.text);
  const words = withoutTitle(all).filter((word) => !isPlaceholder(word));
  if (words.length === 0) {
    const isDecoration = all.length > 1 || line.text.includes('```');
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
  const start = words.findIndex((_, index) => cardsOf(words.slice(index, index + 3)).length === 3);
  return words.slice(Math.max(0, start));
}

function notACard(line: number, { text }: Word): Failure {
  return failAt(line, `"${excerpt(text)}" is not a card`);
}
