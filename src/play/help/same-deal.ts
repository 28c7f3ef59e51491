import type { Db } from '../../db/database.ts';
import { scalars } from '../../db/query.ts';
import { DECK } from '../../rules/card.ts';
import { comesFrom, mayComeFrom, resembles } from '../../rules/likeness.ts';
import type { Position } from '../../rules/position.ts';
import { type Deal, replay } from '../game/index.ts';

const LINES_SEARCHED = 10;
const DEALT_COLUMN_CARDS = 7;

/** Equal whichever column or cell holds which cards. */
function cardsKey({ columns }: Position): string {
  return columns.map(String).sort().join('|');
}

function isOpening({ columns }: Position): boolean {
  return columns.flat().length === DECK.length && columns.every((column) => column.length <= DEALT_COLUMN_CARDS);
}

/** A very late position keeps too little of its deal to tell by, so it must lie on a line that the player could know. */
function isOnALine(db: Db, playerId: string, board: Position, deal: Deal): boolean {
  const key = cardsKey(board);
  const latest = 'SELECT moves FROM games WHERE player_id = ? AND deal_id = ? ORDER BY id DESC LIMIT ?';
  const lines = [deal.solution ?? '', ...scalars<string>(db, latest, playerId, deal.id, LINES_SEARCHED)];
  return lines.some((line) => replay(deal.start, line).some((step) => cardsKey(step.after) === key));
}

function isTakenFrom(db: Db, playerId: string, board: Position, deal: Deal): boolean {
  // Any two positions full of runs resemble each other.
  if (isOpening(deal.start) && resembles(board, deal.start)) return true;
  return comesFrom(board, deal.start) || (mayComeFrom(board, deal.start) && isOnALine(db, playerId, board, deal));
}

/**
 * Whether help with one is help with the other: they have the same cards, or one is a position of the other.
 * The number of cells does not matter, since a win with fewer is a win with more.
 */
export function isSameDeal(db: Db, playerId: string, one: Deal, other: Deal): boolean {
  const [first, second] = [one.start, other.start];
  if (first.ruleset.variant !== second.ruleset.variant) return false;
  if (isOpening(first) && isOpening(second)) return resembles(first, second);
  return (
    cardsKey(first) === cardsKey(second) ||
    isTakenFrom(db, playerId, first, other) ||
    isTakenFrom(db, playerId, second, one)
  );
}
