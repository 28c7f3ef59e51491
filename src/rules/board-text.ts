import { formatCard, RANK_LETTERS, SUIT_LETTERS } from './card.ts';
import type { Position } from './position.ts';
import { isStandard, rulesetName } from './ruleset.ts';

/** The order in which Freecell Solver lists the foundations. */
const FOUNDATION_ORDER = [...'HCDS'];

/** Freecell Solver's text. Every column has its colon, so the board survives losing its line breaks. */
export function formatBoard({ columns, cells, foundations }: Position): string {
  const home = FOUNDATION_ORDER.map((suit) => `${suit}-${`0${RANK_LETTERS}`[foundations[SUIT_LETTERS.indexOf(suit)]]}`);
  const held = cells.map((card) => (card === null ? '-' : formatCard(card)));
  const lines = [
    ['Foundations:', ...home],
    ...(cells.length > 0 ? [['Freecells:', ...held]] : []),
    ...columns.map((column) => [':', ...column.map(formatCard)]),
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}

/** `position` is where the game stands now, and `moves` is how it got there. */
export function formatExport({ title, position, moves }: { title: string; position: Position; moves: string }): string {
  const rules = isStandard(position.ruleset) ? [] : [`Rules: ${rulesetName(position.ruleset)}`];
  return [title, ...rules, formatBoard(position), `Moves: ${moves}`.trimEnd()].join('\n');
}
