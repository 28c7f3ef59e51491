import type { Db } from '../../../db/database.ts';
import { query } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';
import { today } from '../deal.ts';
import { isFirst, type Table } from '../scores.ts';
import { catchUpBonuses } from './bonus.ts';
import { isOver, type Period, periodStoredAs } from './periods.ts';

/** The weeks and months in which a player has points: in one server or, with none given, in all. */
function seasonsPlayed(db: Db, playerId: string, guildId: string | null): Table[] {
  const sql = `SELECT guild_id AS guildId, period FROM standings
               WHERE player_id = @playerId AND (@guildId IS NULL OR guild_id = @guildId)
                 AND (period GLOB 'week *' OR period GLOB 'month *') ORDER BY period`;
  return query<Table>(db, sql).all({ playerId, guildId });
}

/**
 * The closed months and weeks that a player won, each oldest first: in one server or, outside servers, in all.
 * They are read from the standings, and so follow whatever a moderator does.
 */
export function titlesOf(play: Play, playerId: string, guildId: string | null): Period[] {
  const tables = seasonsPlayed(play.db, playerId, guildId);
  for (const id of new Set(tables.map((table) => table.guildId))) catchUpBonuses(play, id);
  const { day } = today(play);
  return tables
    .filter((table) => isFirst(play.db, table, playerId))
    .map(({ period }) => periodStoredAs(period))
    .filter((period) => isOver(play, period, day));
}
