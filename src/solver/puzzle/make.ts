import { realMoves, unorderedKey } from '../../rules/choices.ts';
import { numberedDeal } from '../../rules/deal.ts';
import type { Move } from '../../rules/move.ts';
import { COLUMNS } from '../../rules/place.ts';
import { cardsAt, cardsHome, emptyCells, neededCards, type Position, runLength } from '../../rules/position.ts';
import { applyMove } from '../../rules/step.ts';
import { checkWin } from '../check.ts';
import { decide, shorten } from '../search.ts';
import { LONGEST_WIN, proveOnlyMove, proveWin, SHORTEST_WIN } from './prove.ts';
import type { Goal, Puzzle } from './puzzle.ts';

const DEAL_BUDGET = 20_000;
const BEAM_WIDTH = 8;
/** With fewer cards left there is nothing to look at. */
const MOST_CARDS_HOME = 38;
const OPENING_POSITIONS = 300;

/** From the end of the solver's line. */
function winPuzzles(start: Position): Puzzle[] {
  const { result } = decide(start, DEAL_BUDGET);
  if (result.verdict !== 'solved') return [];
  return checkWin(start, shorten(start, result.moves, BEAM_WIDTH))
    .slice(-LONGEST_WIN, 1 - SHORTEST_WIN)
    .filter(({ before }) => cardsHome(before) <= MOST_CARDS_HOME)
    .flatMap(({ before }) => proveWin(before) ?? []);
}

function digs(position: Position, { from }: Move): boolean {
  return neededCards(position).some((card) => cardsAt(position, from).includes(card));
}

/** A card that is built on another can go to a free cell and back, and a move that can be taken back never loses. */
function builtColumns(position: Position): number {
  return COLUMNS.filter((column) => runLength(position, column) > 1).length;
}

/** The solver keeps out of such corners. People get there by digging for the cards that go home next. */
function onlyMovePuzzles(start: Position): Puzzle[] {
  const reached = new Map([[unorderedKey(start), start]]);
  for (const position of reached.values()) {
    const puzzle = emptyCells(position) + builtColumns(position) <= 1 && proveOnlyMove(position);
    if (puzzle) return [puzzle];
    if (reached.size > OPENING_POSITIONS) continue;
    for (const move of realMoves(position).filter((each) => digs(position, each))) {
      const { after } = applyMove(position, move);
      if (builtColumns(after) <= 1) reached.set(unorderedKey(after), after);
    }
  }
  return [];
}

/** The puzzles of one kind in a numbered deal: often none. They share their cards, so only one should be kept. */
export function puzzlesFrom(deal: number, kind: Goal['kind']): Puzzle[] {
  return (kind === 'win' ? winPuzzles : onlyMovePuzzles)(numberedDeal(deal));
}
