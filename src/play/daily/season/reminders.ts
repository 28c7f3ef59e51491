import { type DayWindow, HOUR_MS } from '../../../dates/day.ts';
import { atomically } from '../../../db/query.ts';
import type { Actor, Play } from '../../core/context.ts';
import { ensurePlayer } from '../../player/players.ts';
import { willCount } from '../days.ts';
import { findReminder, playersToRemind, saveReminderWish } from './reminder-rows.ts';

export const REMIND_BEFORE_MS = 3 * HOUR_MS;

/** `blocked` is on, but Discord refused the last one. */
export type ReminderSetting = 'on' | 'off' | 'blocked';

export function reminderSetting(play: Play, playerId: string): ReminderSetting {
  const reminder = findReminder(play.db, playerId);
  if (!reminder) return 'off';
  return reminder.state === 'blocked' ? 'blocked' : 'on';
}

export function setReminder(play: Play, { playerId, locale }: Actor, isOn: boolean): void {
  // Stopping from an old message must not store a player who has been forgotten.
  if (!isOn && reminderSetting(play, playerId) === 'off') return;
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    saveReminderWish(play.db, playerId, isOn, locale ?? null);
  });
}

/** The players whose streak ends with this day, once its last hours have come. With `only`, just that one, if due. */
export function remindersDue(play: Play, { day, closesAt }: DayWindow, only?: string): string[] {
  const left = closesAt - play.now();
  const isDue = left > 0 && left <= REMIND_BEFORE_MS && willCount(play.db, day, play.now());
  return isDue ? playersToRemind(play.db, day, only) : [];
}
