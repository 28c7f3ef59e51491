import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/index.ts';

/** What a server's admin chose. */
export interface ChannelSettings {
  readonly guildId: string;
  readonly channelId: string;
  readonly roleId: string | null;
  /** `09:00`; null to post as the day opens. */
  readonly time: string | null;
  /** Null for the daily's own zone. */
  readonly timezone: string | null;
  /** Whether each post opens a thread. */
  readonly thread?: boolean;
  /** Whether the post has Ping me, and pings the role that the bot made for it in place of `roleId`. */
  readonly pingMe?: boolean;
}

export interface DailyChannel extends ChannelSettings {
  /** The day on which the post was turned on, whose post is due at once. */
  readonly setUpOn: string | null;
  readonly pausedAt: number | null;
  /** When to try again after a refusal by Discord. Null where the bot can see for itself when the cause is gone. */
  readonly retryAt: number | null;
  readonly lastReason: Phrase | null;
  readonly failedAt: number | null;
}

const CHANNELS = `
  SELECT guild_id AS guildId, channel_id AS channelId, role_id AS roleId, post_time AS time, timezone,
         set_up_on AS setUpOn, paused_at AS pausedAt, retry_at AS retryAt, failed_at AS failedAt,
         last_reason AS lastReason, thread, ping_me AS pingMe
  FROM daily_channels`;

type ChannelRow = Omit<DailyChannel, 'lastReason' | 'thread' | 'pingMe'> & {
  readonly lastReason: string | null;
  readonly thread: number;
  readonly pingMe: number;
};

function channelOf(row: ChannelRow): DailyChannel {
  return {
    ...row,
    thread: Boolean(row.thread),
    pingMe: Boolean(row.pingMe),
    lastReason: row.lastReason === null ? null : JSON.parse(row.lastReason),
  };
}

export function allDailyChannels({ db }: Pick<Play, 'db'>): DailyChannel[] {
  return query<ChannelRow>(db, `${CHANNELS} ORDER BY guild_id`).all().map(channelOf);
}

export function countPausedChannels(db: Db): number {
  return scalar<number>(db, 'SELECT count(paused_at) FROM daily_channels') ?? 0;
}

export function findDailyChannel({ db }: Play, guildId: string): DailyChannel | null {
  const row = query<ChannelRow>(db, `${CHANNELS} WHERE guild_id = ?`).get(guildId);
  return row ? channelOf(row) : null;
}

/** The servers that are paused, or are still to get this day's post. */
export function waitingChannels({ db }: Play, day: string): DailyChannel[] {
  const settled = `SELECT 1 FROM daily_posts WHERE guild_id = daily_channels.guild_id AND day = ? AND state <> 'intended'`;
  return query<ChannelRow>(db, `${CHANNELS} WHERE paused_at IS NOT NULL OR NOT EXISTS (${settled})`)
    .all(day)
    .map(channelOf);
}

/** Lifts any pause, and clears the last error. */
export function saveDailyChannel(db: Db, settings: ChannelSettings, setUpOn: string | null): void {
  query(
    db,
    `INSERT OR REPLACE INTO daily_channels (guild_id, channel_id, role_id, post_time, timezone, set_up_on, thread, ping_me)
     VALUES (@guildId, @channelId, @roleId, @time, @timezone, @setUpOn, @thread, @pingMe)`,
  ).run({ ...settings, setUpOn, thread: Number(settings.thread ?? false), pingMe: Number(settings.pingMe ?? false) });
}

/** False if the server had none. */
export function stopPosting({ db }: Play, guildId: string): boolean {
  return query(db, 'DELETE FROM daily_channels WHERE guild_id = ?').run(guildId).changes === 1;
}

export function noteChannelError({ db, now }: Play, guildId: string, reason: Phrase): void {
  const sql = 'UPDATE daily_channels SET last_reason = ?, failed_at = ? WHERE guild_id = ?';
  query(db, sql).run(JSON.stringify(reason), now(), guildId);
}

export function pauseChannel({ db, now }: Play, guildId: string, reason: Phrase, retryAt: number | null): void {
  query(
    db,
    `UPDATE daily_channels
     SET paused_at = coalesce(paused_at, @now), retry_at = @retryAt, last_reason = @reason, failed_at = @now
     WHERE guild_id = @guildId`,
  ).run({ guildId, reason: JSON.stringify(reason), now: now(), retryAt });
}

export function resumeChannel({ db }: Play, guildId: string): void {
  query(db, 'UPDATE daily_channels SET paused_at = NULL, retry_at = NULL WHERE guild_id = ?').run(guildId);
}
