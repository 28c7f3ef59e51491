import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import { type Difficulty, type Stars, starsFor } from '../../rules/par.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Play } from '../core/index.ts';
import { kindsThat } from './kind.ts';
import type { SavedGame } from './saved-games.ts';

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

const COUNTED = '(SELECT value FROM json_each(@kinds))';

/** Counts to take away: one for each deal that has no win yet, and is being played in one of these games. */
export function lessUndecided(db: Db, gameIds: readonly (number | null)[], kinds: readonly string[]): DealCount[] {
  return query<DealCount>(
    db,
    `SELECT cells, variant, difficulty, 0 AS stars, 0 AS assisted, -1 AS deals, 0 AS overPar
     FROM games AS game JOIN deals ON deals.id = game.deal_id
     WHERE game.id IN (SELECT value FROM json_each(@gameIds)) AND game.moves != '' AND game.kind IN ${COUNTED}
       AND NOT EXISTS (
         SELECT 1 FROM games
         WHERE player_id = game.player_id AND deal_id = game.deal_id AND best_moves IS NOT NULL AND kind IN ${COUNTED}
       )
     GROUP BY game.deal_id`,
  ).all({ gameIds: JSON.stringify(gameIds), kinds: JSON.stringify(kinds) });
}

/** The best of all a player's games of a deal. There is no row until they have moved in one. */
const BEST_ON_DEAL = `
  SELECT coalesce(min(best_moves) FILTER (WHERE NOT best_assisted), min(best_moves)) AS fewest,
    coalesce(min(best_assisted) FILTER (WHERE best_moves IS NOT NULL), 0) AS assisted
  FROM games WHERE player_id = ? AND deal_id = ? AND moves != '' AND kind IN (SELECT value FROM json_each(?))
  HAVING count(*) > 0`;

/** Adds the deal's best result to the player's tallies, or takes it away. */
export function countDeal(play: Play, { playerId, deal }: Pick<SavedGame, 'playerId' | 'deal'>, sign: 1 | -1): void {
  const kinds = JSON.stringify(kindsThat(play, 'inStatistics'));
  const best = query<{ fewest: number | null; assisted: number }>(play.db, BEST_ON_DEAL).get(playerId, deal.id, kinds);
  if (!best) return;
  const { fewest, assisted } = best;
  const par = deal.par ?? fewest ?? 0;
  const [stars, overPar] = fewest === null ? [0, 0] : [starsFor(fewest, par), sign * (fewest - par)];
  query(
    play.db,
    `INSERT INTO tallies (player_id, cells, variant, difficulty, stars, assisted, deals, over_par)
     VALUES (@playerId, @cells, @variant, @difficulty, @stars, @assisted, @sign, @overPar)
     ON CONFLICT DO UPDATE SET deals = deals + excluded.deals, over_par = over_par + excluded.over_par`,
  ).run({ ...deal.start.ruleset, playerId, difficulty: deal.difficulty ?? '', stars, assisted, sign, overPar });
}

/** Around a first move or a better win, the deal leaves the tallies as it stood, and enters them as it now stands. */
export function keepingTallies<Value>(play: Play, before: SavedGame, after: SavedGame, write: () => Value): Value {
  if (after.best === before.best && (after.moves === '') === (before.moves === '')) return write();
  countDeal(play, before, -1);
  const written = write();
  countDeal(play, after, 1);
  return written;
}
