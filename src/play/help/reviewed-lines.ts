// What a review has shown is kept, so that its buttons outlast a restart and any later play of the game.
import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { formatLine } from '../../notation/line.ts';
import { playLine } from '../../rules/line.ts';
import { unwrap } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import type { LineReview, Mistake } from '../../solver/verdict.ts';
import { type Game, type LineKey, lineKeyOf } from '../game/index.ts';

/** Of one game. */
const REVIEWS_KEPT = 20;

export interface ReviewedLine {
  readonly moves: string;
  /** For each mistake, how many moves came before it, and the win from there. */
  readonly betters: readonly { readonly index: number; readonly moves: string }[];
  /** This many of the moves are proved to leave no win. */
  readonly lostBy: number | null;
}

export function findReviewedLine(db: Db, gameId: number, line: LineKey): ReviewedLine | null {
  const shown = scalar<string>(
    db,
    'SELECT shown FROM reviewed_lines WHERE game_id = ? AND line = ?',
    gameId,
    `${line}`,
  );
  return shown === null ? null : JSON.parse(shown);
}

/** How many moves are proved to leave no win, if any are. */
export function lostByIn({ finding }: LineReview): number | null {
  if (finding.kind === 'never-winnable') return 0;
  if (finding.kind === 'lost') return finding.lastWinnable.played + 1;
  return finding.kind === 'unsure' ? finding.lostBy : null;
}

/** The win that a mistake passed over. `steps` are those that were reviewed. */
export function betterSteps(steps: readonly Step[], { index, better }: Mistake): Step[] {
  return unwrap(playLine(steps[index].before, better));
}

export function keepReviewedLine(db: Db, { id, moves, steps }: Game, review: LineReview): void {
  const line = lineKeyOf(moves);
  const betters = review.mistakes.map((each) => ({ index: each.index, moves: formatLine(betterSteps(steps, each)) }));
  const shown = JSON.stringify({ moves, betters, lostBy: lostByIn(review) } satisfies ReviewedLine);
  query(db, 'REPLACE INTO reviewed_lines (game_id, line, shown) VALUES (?, ?, ?)').run(id, `${line}`, shown);
  query(
    db,
    `DELETE FROM reviewed_lines WHERE rowid IN
      (SELECT rowid FROM reviewed_lines WHERE game_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
  ).run(id, REVIEWS_KEPT);
}
