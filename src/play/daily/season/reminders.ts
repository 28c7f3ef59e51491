import { type DayWindow, HOUR_MS } from '../../../dates/day.ts';
import type { Db } from '../../../db/database.ts';
import { atomically, query, scalar, scalars, withoutSync } from '../../../db/query.ts';
import type { Actor, Play } from '../../core/index.ts';
import { ensurePlayer } from '../../player/index.ts';
import { DAY_COUNTS, willCount } from '../days.ts';

export const REMIND_BEFORE_MS = 3 * HOUR_MS;

export interface Reminder {
  /** That of the player's client when they asked for reminders. */
  readonly locale: string | null;
  /** The day of the last one, and how it went. An `intended` one may or may not have gone out. */
  readonly day: string | null;
  readonly state: 'intended' | 'sent' | 'blocked' | null;
  /** The conversation with them, once it has been opened. */
  readonly channelId: string | null;
}

/** Null for a player who wants none. */
export function findReminder({ db }: Play, playerId: string): Reminder | null {
  const sql = 'SELECT locale, day, state, channel_id AS channelId FROM reminders WHERE player_id = ? AND is_on';
  return query<Reminder>(db, sql).get(playerId) ?? null;
}

/** `blocked` is on, but Discord refused the last one. */
export type ReminderSetting = 'on' | 'off' | 'blocked';

export function reminderSetting(play: Play, playerId: string): ReminderSetting {
  const reminder = findReminder(play, playerId);
  if (!reminder) return 'off';
  return reminder.state === 'blocked' ? 'blocked' : 'on';
}

export function setReminder(play: Play, { playerId, locale }: Actor, { on }: { on: boolean }): void {
  // Stopping from an old message must not store a player who has been forgotten.
  if (!on && reminderSetting(play, playerId) === 'off') return;
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    // The last reminder stays known, so that switching off and on again brings no second one.
    const sql = `INSERT INTO reminders (player_id, is_on, locale) VALUES (?, ?, ?)
                 ON CONFLICT DO UPDATE SET is_on = excluded.is_on, locale = excluded.locale`;
    query(play.db, sql).run(playerId, Number(on), locale ?? null);
  });
}

const LAST_COUNTED = `SELECT day FROM dailies WHERE day < @day AND ${DAY_COUNTS} ORDER BY day DESC LIMIT 1`;
const won = (when: string) => `EXISTS (SELECT 1 FROM results WHERE player_id = reminders.player_id AND day ${when})`;
/** Those who have a streak, and have neither won `@day` nor been reminded of it. */
const DUE = `SELECT player_id FROM reminders WHERE is_on AND (day IS NOT @day OR state = 'intended')
             AND ${won(`>= coalesce((${LAST_COUNTED}), '')`)} AND NOT ${won('= @day')}`;

function isTimeToRemind(play: Play, { day, closesAt }: DayWindow): boolean {
  const left = closesAt - play.now();
  return left > 0 && left <= REMIND_BEFORE_MS && !play.isClockInDoubt?.() && willCount(play.db, day, play.now());
}

/** The players whose streak ends with this day, once its last hours have come: those with a conversation, or the rest. */
export function remindersDue(play: Play, window: DayWindow, haveChannel: boolean): string[] {
  const values = { day: window.day, haveChannel: Number(haveChannel) };
  return isTimeToRemind(play, window)
    ? scalars(play.db, `${DUE} AND (channel_id IS NOT NULL) = @haveChannel`, values)
    : [];
}

export function isReminderDue(play: Play, window: DayWindow, playerId: string): boolean {
  const values = { day: window.day, playerId };
  return isTimeToRemind(play, window) && scalar(play.db, `${DUE} AND player_id = @playerId`, values) !== null;
}

export function saveReminderChannel({ db }: Play, playerId: string, channelId: string | null): void {
  withoutSync(db, () => query(db, 'UPDATE reminders SET channel_id = ? WHERE player_id = ?').run(channelId, playerId));
}

export function markReminder({ db }: Play, playerId: string, day: string, state: Reminder['state']): void {
  query(db, 'UPDATE reminders SET day = ?, state = ? WHERE player_id = ?').run(day, state, playerId);
}

export function doubtReminders(db: Db, day: string): void {
  query(db, "UPDATE reminders SET day = @day, state = 'intended' WHERE is_on AND day IS NOT @day").run({ day });
}
