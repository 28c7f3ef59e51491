import { columnsOf } from './board/columns.ts';
import { deckFault } from './board/deck-check.ts';
import { decodeBoard } from './board/decode.ts';
import { linesOf } from './board/lines.ts';
import { failAt, type Parts, partsOf } from './board/parts.ts';
import { tidyBoard } from './board/words.ts';
import { type Card, rankOf, SUITS, suitOf } from './card.ts';
import type { Position } from './position.ts';
import { fail, ok, type Result } from './result.ts';
import { type Ruleset, STANDARD } from './ruleset.ts';

export { MAX_BOARD_BYTES } from './board/decode.ts';

/** Reads a board as people save or paste it. A `Rules:` line, which an export may have, overrides `ruleset`. */
export function readBoard(input: string | Uint8Array, ruleset: Ruleset = STANDARD): Result<{ position: Position }> {
  const text = decodeBoard(input);
  if (!text.ok) return text;
  const parts = partsOf(linesOf(tidyBoard(text.value)));
  return parts.ok ? assemble(parts.value, parts.value.ruleset ?? ruleset) : parts;
}

function assemble(parts: Parts, ruleset: Ruleset): Result<{ position: Position }> {
  const fault = deckFault(parts);
  if (fault) return fail(fault);
  const cells = cellsOf(parts, ruleset);
  if (!cells.ok) return cells;
  const columns = columnsOf(parts.table);
  if (!columns.ok) return columns;
  const foundations = SUITS.map(() => 0);
  for (const top of parts.foundations?.tops ?? []) foundations[suitOf(top)] = rankOf(top);
  return ok({ position: { ruleset, columns: columns.value, cells: cells.value, foundations } });
}

/** Cards keep their cells, unless the board was written for more cells than this game has. */
function cellsOf({ cells: { line, held } = { line: 0, held: [] } }: Parts, ruleset: Ruleset): Result<(Card | null)[]> {
  const cards = held.filter((card) => card !== null);
  if (cards.length > ruleset.cells) {
    const holding = cards.length === 1 ? '1 card is in a cell' : `${cards.length} cards are in cells`;
    return failAt(line, `${holding}, but this game has ${ruleset.cells === 0 ? 'none' : `only ${ruleset.cells}`}`);
  }
  const placed = held.slice(ruleset.cells).every((card) => card === null) ? held : cards;
  return ok(Array.from({ length: ruleset.cells }, (_, index) => placed[index] ?? null));
}
