import type { Db } from '../../db/database.ts';
import { scalars } from '../../db/query.ts';
import { DECK } from '../../rules/card.ts';
import { comesFrom, mayComeFrom, resembles } from '../../rules/likeness.ts';
import { cardsHome, type Position } from '../../rules/position.ts';
import { type Deal, replay } from '../game/index.ts';

const LINES_SEARCHED = 10;
/** In one request. Past this, a board that may come from a deal is taken to, which errs towards marking help. */
const MOVES_SEARCHED = 4000;
const DEALT_COLUMN_CARDS = 7;

/** Equal whichever column or cell holds which cards. */
function cardsKey({ columns }: Position): string {
  return columns.map(String).sort().join('|');
}

function isOpening({ columns }: Position): boolean {
  return (
    columns.reduce((cards, { length }) => cards + length, 0) === DECK.length &&
    columns.every((column) => column.length <= DEALT_COLUMN_CARDS)
  );
}

/**
 * Makes the test of whether help with another deal is help with `deal`: they have the same cards, or one is a position
 * of the other. The number of cells does not matter, since a win with fewer is a win with more.
 */
export function sameDealAs(db: Db, playerId: string, deal: Deal): (other: Deal) => boolean {
  let movesLeft = MOVES_SEARCHED;

  /** A very late position keeps too little of its deal to tell by, so it must lie on a line that the player could know. */
  function isOnALine(board: Position, { id, start, solution }: Deal): boolean {
    const [key, home] = [cardsKey(board), cardsHome(board)];
    const latest = 'SELECT moves FROM games WHERE player_id = ? AND deal_id = ? ORDER BY id DESC LIMIT ?';
    return [solution ?? '', ...scalars<string>(db, latest, playerId, id, LINES_SEARCHED)].some((line) => {
      if (movesLeft <= 0) return true;
      const steps = replay(start, line);
      movesLeft -= steps.length;
      return steps.some(({ after }) => cardsHome(after) === home && cardsKey(after) === key);
    });
  }

  function isTakenFrom(board: Position, source: Deal): boolean {
    // Any two positions full of runs resemble each other.
    if (isOpening(source.start) && resembles(board, source.start)) return true;
    return comesFrom(board, source.start) || (mayComeFrom(board, source.start) && isOnALine(board, source));
  }

  return (other) => {
    const [first, second] = [deal.start, other.start];
    if (first.ruleset.variant !== second.ruleset.variant) return false;
    if (isOpening(first) && isOpening(second)) return resembles(first, second);
    return cardsKey(first) === cardsKey(second) || isTakenFrom(first, other) || isTakenFrom(second, deal);
  };
}
