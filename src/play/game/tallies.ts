import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import type { Difficulty, Stars } from '../../rules/par.ts';
import type { Ruleset } from '../../rules/ruleset.ts';

/** The deals on which a player's best result is alike. */
export interface DealCount extends Ruleset {
  readonly difficulty: Difficulty | null;
  /** 0 for deals that were never won. */
  readonly stars: Stars | 0;
  readonly assisted: 0 | 1;
  readonly deals: number;
  /** The sum of moves less par. */
  readonly overPar: number;
}

/** A few rows, however many games the player has. */
export function dealCounts(db: Db, playerId: string): DealCount[] {
  return query<DealCount>(
    db,
    `SELECT cells, variant, nullif(difficulty, '') AS difficulty, stars, assisted, deals, over_par AS overPar
     FROM tallies WHERE player_id = ? AND deals > 0`,
  ).all(playerId);
}

/** This game as a count to take away, if it has moves, has no win and is the player's only try at its deal. */
export function lessFirstTry(db: Db, gameId: number, kinds: readonly string[]): DealCount[] {
  return query<DealCount>(
    db,
    `SELECT cells, variant, difficulty, 0 AS stars, 0 AS assisted, -1 AS deals, 0 AS overPar
     FROM games AS game
     JOIN deals ON deals.id = game.deal_id
     JOIN games AS try ON try.player_id = game.player_id AND try.deal_id = game.deal_id
     WHERE game.id = @gameId AND try.moves != '' AND try.kind IN (SELECT value FROM json_each(@kinds))
     GROUP BY game.id HAVING count(*) = 1 AND max(try.id) = game.id AND game.best_moves IS NULL`,
  ).all({ gameId, kinds: JSON.stringify(kinds) });
}
