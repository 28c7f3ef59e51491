import { type Card, rankOf, SUITS, suitOf } from '../../rules/card.ts';
import { failure, phrase } from '../../rules/phrase.ts';
import { CELLS } from '../../rules/place.ts';
import { type Failure, ok, type Phrase, type Result } from '../../rules/result.ts';
import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import { type Candidate, choose, type Reading } from './choose.ts';
import { deckFailure } from './deck-check.ts';
import type { Layout } from './layout.ts';
import { linesOf } from './lines.ts';
import { failAt, type Parts, partsOf, statedRulesOf } from './parts.ts';
import { pileLines } from './piles.ts';
import { tablesOf } from './tables.ts';
import { screenOf } from './top-line.ts';
import { withNinthLine } from './unlabelled.ts';
import { tidyBoard } from './words.ts';

export interface BoardOptions {
  /** These hold even against a `Rules:` line. */
  readonly overrides?: Partial<Ruleset>;
  readonly layout?: Layout;
}

interface Readings {
  /** One, or several to ask about. */
  readonly readings: readonly Reading[];
  /** What its `Rules:` line says. */
  readonly statedRules: Ruleset | null;
}

/** A file may be far larger, for the sake of a solution. */
export const MAX_BOARD_LETTERS = 16 * 1024;
const MOST_LINES = 1000;
/** A label or a column's marker starts a line too. */
const LINE_START = /[\n:]|\w ?=|\d ?[.)]/;
/** Enough for every column to be empty, with double spacing. */
const MOST_BLANK_LINES = 20;

/** A spreadsheet may save any number of empty rows below the board. */
function withoutSpareLines(text: string): string {
  const lines = text.split('\n');
  return lines.slice(0, lines.findLastIndex((line) => /[^\s,;"]/.test(line)) + 1 + MOST_BLANK_LINES).join('\n');
}

/** Lists the positions that a board's text may mean. */
export function readingsOf(text: string, { overrides, layout }: BoardOptions = {}): Result<Readings> {
  const tidy = withoutSpareLines(tidyBoard(text));
  if (tidy.length > MAX_BOARD_LETTERS) return failure('read.board.tooLarge', { kilobytes: MAX_BOARD_LETTERS / 1024 });
  if (tidy.split(LINE_START, MOST_LINES + 1).length > MOST_LINES) return failure('read.board.tooManyLines');
  const lines = pileLines(tidy) ?? ok(linesOf(tidy));
  const parts = lines.ok ? partsOf(lines.value) : lines;
  if (!parts.ok) return parts;
  const stated = statedRulesOf(parts.value, tidy);
  if (!stated.ok) return stated;
  const statedRules = stated.value;
  const all = allCandidates(parts.value, { ...(statedRules ?? STANDARD), ...overrides });
  if (!all.ok) return isScreenInOneLine(parts.value, all) ? failure('read.board.breaksLost') : all;
  const candidates = all.value.filter((candidate) => candidate.layout === (layout ?? candidate.layout));
  if (layout && candidates.length === 0) return failure('read.board.notInThatLayout', { layout });
  return ok({ readings: choose(candidates), statedRules });
}

/** Nothing then shows where its top line ends, so the cards under those at home seem to be missing. */
function isScreenInOneLine({ table, cells }: Parts, { code }: Failure): boolean {
  const [only, other] = table.filter(({ blank }) => !blank);
  return code === 'read.board.missingMayBeHome' && !other && !cells && /\w {3,}\w/.test(only?.text ?? '');
}

/** Why several readings are left. */
export function whyUnclear(readings: readonly Reading[]): Failure {
  if (new Set(readings.map(({ position }) => position.columns.join('|'))).size === 1)
    return failure('read.board.topLineUnclear');
  const inRows = readings.filter(({ layout }) => layout === 'rows').length;
  if (inRows > 1) return failure('read.board.gapsUnclear');
  return failure(inRows === 1 ? 'read.board.columnsOrRows' : 'read.board.lastLineUnclear');
}

function allCandidates(parts: Parts, ruleset: Ruleset): Result<Candidate[]> {
  const plain = candidatesOf(parts, ruleset);
  const screen = screenOf(parts);
  const ways = screen?.ways.map((way) => candidatesOf(way, ruleset)) ?? [];
  const onScreen = ways.flatMap((way) => (way.ok ? way.value : []));
  if (screen?.isSure && onScreen.length > 0) return ok(onScreen);
  if (screen?.isNoRowOrColumn || (screen?.isSure && !plain.ok)) return ways[0];
  const ninthLine = withNinthLine(parts);
  const isHomeImplied = !parts.foundations && (ninthLine?.parts.foundations?.tops.length ?? 0) > 0;
  const ninth =
    ninthLine && candidatesOf(ninthLine.parts, ruleset, isHomeImplied ? [phrase('read.note.takenAsHome')] : []);
  const inColumns = ninth?.ok ? ninth.value.filter(({ layout }) => layout === 'columns') : [];
  const others = [
    ...onScreen.filter(
      ({ layout }) => layout === 'rows' || (screen?.isApart && (!plain.ok || screen.isTallerThanColumns)),
    ),
    ...inColumns.map((candidate) => ({ ...candidate, isUsual: false })),
  ];
  if (!plain.ok) return others.length > 0 ? ok(others) : plain;
  const marksEmptyCells =
    ninthLine?.parts.cells?.held.includes(null) && parts.table.filter(({ text }) => text.includes('-')).length === 1;
  if (marksEmptyCells && inColumns.length > 0) return ok(others);
  const [only] = plain.value;
  const isOnlyRivalUnlikely = plain.value.length === 1 && ninthLine?.isSure === false && !parts.foundations;
  return ok([...(isOnlyRivalUnlikely ? [{ ...only, isUsual: true }] : plain.value), ...others]);
}

function candidatesOf(parts: Parts, ruleset: Ruleset, notes: Phrase[] = []): Result<Candidate[]> {
  const fault = deckFailure(parts);
  if (fault) return fault;
  const cells = cellsOf(parts, ruleset);
  if (!cells.ok) return cells;
  const tables = tablesOf(parts);
  if (!tables.ok) return tables;
  const cell = cells.value.findIndex((card) => card !== null);
  const card = cells.value[cell];
  const unsure =
    parts.cells?.isUnsure && card !== null
      ? [phrase('read.note.cellByWidth', { card: { card }, place: { place: CELLS[cell] } })]
      : [];
  const foundations = SUITS.map(() => 0);
  for (const top of parts.foundations?.tops ?? []) foundations[suitOf(top)] = rankOf(top);
  return ok(
    tables.value.map((table) => ({
      ...table,
      rest: { ruleset, cells: cells.value, foundations },
      notes: [...notes, ...unsure],
    })),
  );
}

/** Cards keep their cells, unless the board was written for more cells than this game has. */
function cellsOf({ cells: { line, held } = { line: 0, held: [] } }: Parts, ruleset: Ruleset): Result<(Card | null)[]> {
  const cards = held.filter((card) => card !== null);
  if (cards.length > ruleset.cells) {
    return failAt(line, failure('read.board.cellsOverfull', { count: cards.length, cells: ruleset.cells }));
  }
  const placed = held.slice(ruleset.cells).every((card) => card === null) ? held : cards;
  return ok(Array.from({ length: ruleset.cells }, (_, index) => placed[index] ?? null));
}
