import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { addDays, type DayWindow, HOUR_MS, windowAfter } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import {
  type ChannelSettings,
  type DailyChannel,
  findDailyChannel,
  saveDailyChannel,
  stopPosting,
} from './channels.ts';
import { today } from './deal.ts';
import { type DailyPost, findDailyPost, reopenMovedPost } from './ledger.ts';
import { markDailyPosts } from './posts.ts';

const LEAST_TIME_TO_PLAY_MS = HOUR_MS;

/** The first time that a clock in `zone` shows `time` once the day is open. A skipped time moves forward by the gap. */
export function postTime({ opensAt, closesAt }: DayWindow, time: string | null, zone: string): number {
  if (time === null) return opensAt;
  const occurrences = (date: string) =>
    DateTime.fromISO(`${date}T${time}`, { zone })
      .getPossibleOffsets()
      .map((occurrence) => occurrence.toMillis())
      .filter((at) => at >= opensAt);
  const date = DateTime.fromMillis(opensAt, { zone, locale: 'en-US' }).toFormat('yyyy-MM-dd');
  const sameDate = occurrences(date);
  return Math.min(
    ...(sameDate.length > 0 ? sameDate : occurrences(addDays(date, 1))),
    closesAt - LEAST_TIME_TO_PLAY_MS,
  );
}

function zoneOf(play: Play, { timezone }: ChannelSettings): string {
  return timezone ?? play.dailyTimezone;
}

/** Time zone sums are slow, and every server that waits for its post asks for one each minute. */
const postTimes = new LRUCache<string, number>({ max: 10_000 });

export function postDueAt(play: Play, channel: DailyChannel, window: DayWindow): number {
  if (channel.setUpOn === window.day) return window.opensAt;
  const zone = zoneOf(play, channel);
  const key = `${window.opensAt} ${window.closesAt} ${channel.time} ${zone}`;
  const dueAt = postTimes.get(key) ?? postTime(window, channel.time, zone);
  postTimes.set(key, dueAt);
  return dueAt;
}

export function isTimeToPost(play: Play, channel: DailyChannel, window: DayWindow): boolean {
  return !play.isClockInDoubt?.() && play.now() < window.closesAt && play.now() >= postDueAt(play, channel, window);
}

export interface Schedule {
  readonly channel: DailyChannel;
  readonly zone: string;
  readonly today: DayWindow & { readonly dueAt: number; readonly post: DailyPost | null };
  readonly tomorrow: DayWindow & { readonly dueAt: number };
}

/** Null for a server that has no daily post. */
export function scheduleOf(play: Play, guildId: string): Schedule | null {
  const channel = findDailyChannel(play, guildId);
  if (!channel) return null;
  const open = today(play);
  const next = windowAfter(open, play.dailyTimezone);
  return {
    channel,
    zone: zoneOf(play, channel),
    today: { ...open, dueAt: postDueAt(play, channel, open), post: findDailyPost(play, { guildId, day: open.day }) },
    tomorrow: { ...next, dueAt: postDueAt(play, channel, next) },
  };
}

/** Turning the post on makes today's due at once. Changing it does not: it then goes out at its time. */
export function startPosting(play: Play, settings: ChannelSettings): void {
  const { db } = play;
  const { guildId } = settings;
  const { day } = today(play);
  atomically(db, () => {
    const before = findDailyChannel(play, guildId);
    const keepsTime = before?.time === settings.time && before.timezone === settings.timezone;
    const setUpBefore = keepsTime ? before.setUpOn : null;
    saveDailyChannel(db, settings, before ? setUpBefore : day);
    reopenMovedPost(play, guildId);
    if (Boolean(before?.pingMe) !== Boolean(settings.pingMe)) markDailyPosts(play, guildId, day);
  });
}

/** False if it was off already. Today's post stays, without Ping me. */
export function turnPostingOff(play: Play, guildId: string): boolean {
  return atomically(play.db, () => {
    if (findDailyChannel(play, guildId)?.pingMe) markDailyPosts(play, guildId, today(play).day);
    return stopPosting(play, guildId);
  });
}

/** `09:00`. */
export function localTime(at: number, zone: string): string {
  return DateTime.fromMillis(at, { zone, locale: 'en-US' }).toFormat('HH:mm');
}
