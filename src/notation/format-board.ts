import { type Card, KING, rankOf, SUITS, suitOf } from '../rules/card.ts';
import type { Position } from '../rules/position.ts';
import { isStandard, MAX_CELLS, type Ruleset, VARIANTS } from '../rules/ruleset.ts';
import { formatCard, RANK_LETTERS, SUIT_LETTERS } from './card.ts';

/** The order in which Freecell Solver lists the foundations. */
const FOUNDATION_ORDER = [...'HCDS'];

export function formatFoundations(foundations: Position['foundations']): string {
  const home = FOUNDATION_ORDER.map((suit) => `${suit}-${`0${RANK_LETTERS}`[foundations[SUIT_LETTERS.indexOf(suit)]]}`);
  return ['Foundations:', ...home].join(' ');
}

/** Freecell Solver's text. Every column has its colon, so the board survives losing its line breaks. */
export function formatBoard({ columns, cells, foundations }: Position): string {
  const held = cells.map((card) => (card === null ? '-' : formatCard(card)));
  const lines = [
    [formatFoundations(foundations)],
    ...(cells.length > 0 ? [['Freecells:', ...held]] : []),
    ...columns.map((column) => [':', ...column.map(formatCard)]),
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}

/** As a `Rules:` line has it in every language: `FreeCell`, `Baker's Game, 2 cells`. */
export function formatRuleset({ cells, variant }: Ruleset): string {
  const game = variant === 'baker' ? "Baker's Game" : 'FreeCell';
  if (cells === MAX_CELLS) return game;
  return `${game}, ${cells === 0 ? 'no' : cells} ${cells === 1 ? 'cell' : 'cells'}`;
}

interface Exported {
  readonly title: string;
  /** Where the game stands now. */
  readonly position: Position;
  /** How it got there. */
  readonly moves: string;
  /** For a won game whose title does not say how it began. */
  readonly start?: Position;
}

const startLine = (start: Position) => `Start: ${formatBoard(start).replaceAll('\n', ' ')}`;
const rulesLines = ({ ruleset }: Position) => (isStandard(ruleset) ? [] : [`Rules: ${formatRuleset(ruleset)}`]);
const movesLine = (moves: string) => `Moves: ${moves}`.trimEnd();

export function formatExport({ title, position, moves, start }: Exported): string {
  const began = start ? [startLine(start)] : [];
  return [title, ...rulesLines(position), formatBoard(position), ...began, movesLine(moves)].join('\n');
}

interface KeptGame {
  /** Remarks, each on a line of its own. */
  readonly about: readonly string[];
  readonly playedAt: string;
  /** Left out while it is secret. */
  readonly game?: { readonly number: number | null; readonly start: Position; readonly moves: string };
}

/** A game in a download: remarks, how it began, and its moves. */
export function formatKeptGame({ about, playedAt, game }: KeptGame): string {
  const remarks = [...about, `Last played ${playedAt}`].map((remark) => `# ${remark}`);
  if (!game) return remarks.join('\n');
  const { number, start, moves } = game;
  const began = number === null || moves === '' ? startLine(start) : `Deal ${number}`;
  return [...remarks, began, ...rulesLines(start), movesLine(moves)].join('\n');
}

export const DOWNLOAD_TITLE = '# FreeCell data of Discord user';

export const isDownload = (text: string) => text.trimStart().startsWith(DOWNLOAD_TITLE);

/** What follows the remarks of a download's games, with or without their line breaks. */
export function keptGamesIn(text: string): string[] {
  return [...text.matchAll(/# Last played \S+\s+([^#\s][^#]*)/g)].map(([, game]) => game);
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A whole position in at most 65 characters: the variant's index, the cells and the columns. Other cards are home. */
export function positionCode({ ruleset, cells, columns }: Position): string {
  const spell = (cards: readonly (Card | null)[]) =>
    cards.map((card) => (card === null ? '-' : LETTERS[card])).join('');
  return VARIANTS.indexOf(ruleset.variant) + [cells, ...columns].map(spell).join('.');
}

/** Reads exactly what `positionCode` writes. */
export function positionFromCode(code: string): Position {
  const [held, ...columns] = code
    .slice(1)
    .split('.')
    .map((letters) => [...letters].map((letter) => LETTERS.indexOf(letter)));
  const cells = held.map((card) => (card < 0 ? null : card));
  const inPlay = [held, ...columns].flat().filter((card) => card >= 0);
  const foundations = SUITS.map((suit) =>
    Math.min(KING, ...inPlay.filter((card) => suitOf(card) === suit).map((card) => rankOf(card) - 1)),
  );
  return { ruleset: { cells: cells.length, variant: VARIANTS[Number(code[0])] }, columns, cells, foundations };
}
