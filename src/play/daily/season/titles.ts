import type { Db } from '../../../db/database.ts';
import { scalar, scalars } from '../../../db/query.ts';
import { giveWay, type Play } from '../../core/index.ts';
import { today } from '../deal.ts';
import { isFirst } from '../scores.ts';
import { settleBonuses } from './bonus.ts';
import { isOver, type Period, periodStoredAs } from './periods.ts';

/** The weeks and months in which a player has points in a server. */
function seasonsPlayed(db: Db, playerId: string, guildId: string): string[] {
  const sql = "SELECT period FROM standings WHERE player_id = ? AND guild_id = ? AND period > 'month'";
  return scalars(db, sql, playerId, guildId);
}

/** One step for each, where DISTINCT would read every day of every server. */
function serverAfter(db: Db, playerId: string, guildId: string): string | null {
  return scalar(db, 'SELECT min(guild_id) FROM standings WHERE player_id = ? AND guild_id > ?', playerId, guildId);
}

async function titlesIn(play: Play, playerId: string, guildId: string): Promise<string[]> {
  await settleBonuses(play, guildId);
  const { day } = today(play);
  const won: string[] = [];
  for (const period of seasonsPlayed(play.db, playerId, guildId)) {
    if (!isOver(play, periodStoredAs(period), day)) continue;
    if (isFirst(play.db, { guildId, period }, playerId)) won.push(period);
    await giveWay(play);
  }
  return won;
}

/**
 * The closed months and weeks that a player won, each oldest first: in one server or, outside servers, in all.
 * They are read from the standings, and so follow whatever a moderator does.
 */
export async function titlesOf(play: Play, playerId: string, guildId: string | null): Promise<Period[]> {
  const won: string[] = [];
  let next = guildId ?? serverAfter(play.db, playerId, '');
  while (next !== null) {
    won.push(...(await titlesIn(play, playerId, next)));
    next = guildId ? null : serverAfter(play.db, playerId, next);
  }
  return won.sort().map(periodStoredAs);
}
