import { formatCard, RANK_LETTERS, SUIT_LETTERS } from '../rules/card.ts';
import type { Position } from '../rules/position.ts';
import { isStandard, rulesetName } from '../rules/ruleset.ts';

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

interface Exported {
  readonly title: string;
  /** Where the game stands now. */
  readonly position: Position;
  /** How it got there. */
  readonly moves: string;
  /** For a won game whose title does not say how it began. */
  readonly start?: Position;
}

export function formatExport({ title, position, moves, start }: Exported): string {
  const began = start ? [`Start: ${formatBoard(start).replaceAll('\n', ' ')}`] : [];
  const rules = isStandard(position.ruleset) ? [] : [`Rules: ${rulesetName(position.ruleset)}`];
  return [title, ...rules, formatBoard(position), ...began, `Moves: ${moves}`.trimEnd()].join('\n');
}
