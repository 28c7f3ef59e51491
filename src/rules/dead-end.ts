import { DECK } from './card.ts';
import { legalMoves } from './move.ts';
import { canGoHome, isWon, type Position } from './position.ts';
import { buildsOn } from './ruleset.ts';
import { applyWithoutAutoPlay } from './step.ts';

/** Bounds the work, and what a player is told unasked. Six cards that each go back and forth make this many. */
const MOST_POSITIONS = 64;
const [TABLE, NO_COLUMN] = [DECK.length, DECK.length + 1];

/** A card can go home, or there is room for one that lies out of order. Neither move can be played back. */
function offersProgress(position: Position): boolean {
  const { ruleset, columns, cells } = position;
  const hasRoom = cells.includes(null) || columns.some((cards) => cards.length === 0);
  return (
    columns.some((cards) => {
      const last = cards.length - 1;
      if (hasRoom && last > 0 && !buildsOn(ruleset, cards[last], cards[last - 1])) return true;
      return last >= 0 && canGoHome(position, cards[last]);
    }) || cells.some((card) => card !== null && canGoHome(position, card))
  );
}

/** What each card lies on. It tells apart the same positions as `unorderedKey`, in a fraction of the time. */
function keyOf({ columns }: Position): string {
  const under = DECK.map(() => NO_COLUMN);
  for (const cards of columns) {
    for (let depth = 0; depth < cards.length; depth++) under[cards[depth]] = depth > 0 ? cards[depth - 1] : TABLE;
  }
  return String.fromCharCode(...under);
}

/** No move makes progress: there is none, or all that can be reached is a few positions that lead only to each other. */
export function isDeadEnd(start: Position): boolean {
  if (offersProgress(start) || isWon(start)) return false;
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    for (const move of legalMoves(position)) {
      const { after } = applyWithoutAutoPlay(position, move);
      if (offersProgress(after) || reached.set(keyOf(after), after).size > MOST_POSITIONS) return false;
    }
  }
  return true;
}
