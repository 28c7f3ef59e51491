import type { Db } from '../../../db/database.ts';
import { query, scalar, scalars } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';
import { isShown } from '../../player/index.ts';
import type { Table } from '../scores.ts';
import { storedName } from './periods.ts';

// Periods of one span sort by time under their stored names, such as `week 2026-03-02`.

/** The latest period of the same span before this one in which someone who is shown has won. */
function lastPeriodWon(db: Db, { guildId, period }: Table, span: string): string | null {
  const sql = `SELECT period FROM standings
               WHERE guild_id = @guildId AND period > @span AND period < @period AND ${isShown('standings.player_id')}
               ORDER BY period DESC LIMIT 1`;
  return scalar(db, sql, { guildId, period, span });
}

/** Whether a post has named the podium of this period, or of a later one. */
function isAnnounced(db: Db, { guildId, period }: Table, span: string): boolean {
  const sql = "SELECT 1 FROM closings WHERE guild_id = ? AND period >= ? AND period GLOB ? || ' *'";
  return scalar(db, sql, guildId, period, span) !== null;
}

/** The week and the month before a day that no post has named yet. */
export function closingsDue(db: Db, guildId: string, day: string): string[] {
  return (['week', 'month'] as const).flatMap((span) => {
    const period = lastPeriodWon(db, { guildId, period: storedName({ span, day }) }, span);
    return period === null || isAnnounced(db, { guildId, period }, span) ? [] : period;
  });
}

/** Gives them to that day's post. It runs in the transaction of that post's intent. */
export function claimClosings({ db }: Play, guildId: string, day: string): void {
  for (const period of closingsDue(db, guildId, day))
    query(db, 'INSERT INTO closings VALUES (?, ?, ?)').run(guildId, period, day);
}

/** A month comes before a week. */
export function closingsOn(db: Db, guildId: string, day: string): string[] {
  return scalars(db, 'SELECT period FROM closings WHERE guild_id = ? AND post_day = ? ORDER BY period', guildId, day);
}
