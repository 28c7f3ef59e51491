import type { Db } from './database.ts';
import { query } from './query.ts';

/** What a server's admin chose. */
export interface ChannelSettings {
  readonly guildId: string;
  readonly channelId: string;
  readonly roleId: string | null;
  /** `09:00`; null to post as the day opens. */
  readonly time: string | null;
  /** Null for the daily's own zone. */
  readonly timezone: string | null;
}

export interface DailyChannel extends ChannelSettings {
  /** The day of the last set-up, whose post is due at once. */
  readonly setUpOn: string | null;
  readonly pausedAt: number | null;
  /** When to try again after a refusal by Discord. Null where the bot can see for itself when the cause is gone. */
  readonly retryAt: number | null;
  readonly lastError: string | null;
  readonly failedAt: number | null;
}

const CHANNELS = `
  SELECT guild_id AS guildId, channel_id AS channelId, role_id AS roleId, post_time AS time, timezone,
         set_up_on AS setUpOn, paused_at AS pausedAt, retry_at AS retryAt, last_error AS lastError, failed_at AS failedAt
  FROM daily_channels`;

export function allDailyChannels(db: Db): DailyChannel[] {
  return query<DailyChannel>(db, `${CHANNELS} ORDER BY guild_id`).all();
}

export function findDailyChannel(db: Db, guildId: string): DailyChannel | null {
  return query<DailyChannel>(db, `${CHANNELS} WHERE guild_id = ?`).get(guildId) ?? null;
}

/** The servers that are paused, or are still to get this day's post. */
export function waitingChannels(db: Db, day: string): DailyChannel[] {
  const settled = `SELECT 1 FROM daily_posts WHERE guild_id = daily_channels.guild_id AND day = ? AND state <> 'intended'`;
  return query<DailyChannel>(db, `${CHANNELS} WHERE paused_at IS NOT NULL OR NOT EXISTS (${settled})`).all(day);
}

/** Lifts any pause, and clears the last error. */
export function saveDailyChannel(db: Db, settings: ChannelSettings, setUpOn: string): void {
  query(
    db,
    `INSERT OR REPLACE INTO daily_channels (guild_id, channel_id, role_id, post_time, timezone, set_up_on)
     VALUES (@guildId, @channelId, @roleId, @time, @timezone, @setUpOn)`,
  ).run({ ...settings, setUpOn });
}

/** False if the server had none. */
export function deleteDailyChannel(db: Db, guildId: string): boolean {
  return query(db, 'DELETE FROM daily_channels WHERE guild_id = ?').run(guildId).changes === 1;
}

export function noteChannelError(db: Db, guildId: string, error: string, now: number): void {
  query(db, 'UPDATE daily_channels SET last_error = ?, failed_at = ? WHERE guild_id = ?').run(error, now, guildId);
}

export function pauseChannel(db: Db, guildId: string, error: string, now: number, retryAt: number | null): void {
  query(
    db,
    `UPDATE daily_channels
     SET paused_at = coalesce(paused_at, @now), retry_at = @retryAt, last_error = @error, failed_at = @now
     WHERE guild_id = @guildId`,
  ).run({ guildId, error, now, retryAt });
}

export function resumeChannel(db: Db, guildId: string): void {
  query(db, 'UPDATE daily_channels SET paused_at = NULL, retry_at = NULL WHERE guild_id = ?').run(guildId);
}
