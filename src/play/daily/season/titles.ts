import type { Play } from '../../core/index.ts';
import { today } from '../deal.ts';
import { isFirst } from '../score-rows.ts';
import { catchUpBonuses } from './bonus.ts';
import { isOver, type Period, periodStoredAs } from './periods.ts';
import { seasonsPlayed } from './season-rows.ts';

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
