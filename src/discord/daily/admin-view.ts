import { ChannelType, type Guild } from 'discord.js';
import { HOUR_MS } from '../../dates/day.ts';
import { type ChannelSettings, localTime, type Schedule } from '../../play/daily/index.ts';
import type { Exclusion, HiddenPlayers, Named } from '../../play/player/index.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { nameList, nameText, withNamesThatFit } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines, moment, plain } from '../interactions/words.ts';
import type { Access } from '../posts/access.ts';
import { refusalIn } from '../posts/poster.ts';
import { threadAccess } from './posting/threads.ts';

const ENOUGH_TIME_MS = 12 * HOUR_MS;

function settingsLines({ channel: { channelId, roleId, time }, zone, today }: Schedule, words: Words): string {
  const where = { channel: `<#${channelId}>`, role: roleId ? `<@&${roleId}>` : 'none' };
  const closing = { time: localTime(today.closesAt, zone), zone: plain(zone), ownTime: moment(today.closesAt, 't') };
  return lines(
    time === null
      ? words.say('admin.postsAtOpening', where)
      : words.say('admin.postsAtTime', { ...where, time, zone: plain(zone) }),
    words.say('admin.closesAt', closing),
  );
}

function postLines({ channel, today: { post, dueAt }, tomorrow }: Schedule, now: number, words: Words): string {
  const next = (at: number) => words.say('admin.nextPost', { dateAndTime: moment(at, 'f'), fromNow: moment(at, 'R') });
  if (!post || post.state === 'intended') return dueAt > now ? next(dueAt) : words.say('admin.nextPostSoon');
  const link = `https://discord.com/channels/${channel.guildId}/${post.channelId}/${post.messageId}`;
  const states = {
    sent: words.say('admin.posted', { link }),
    gone: words.say('admin.postGone'),
    unknown: words.say('admin.postUnknown'),
  };
  return lines(states[post.state], next(tomorrow.dueAt));
}

/** What the bot can see now comes first: the stored pause follows it within a minute. */
function pauseLine(
  { channel: { pausedAt, retryAt, lastReason } }: Schedule,
  access: Access,
  words: Words,
): string | null {
  const { obstacle } = access;
  if (obstacle) return `⚠️ ${words.say('admin.paused', { reason: obstacle })}`;
  if (pausedAt === null || retryAt === null) return null;
  const reason = plain(words.tell(lastReason ?? ''));
  return `⚠️ ${words.say('admin.pausedUntil', { reason, fromNow: moment(retryAt, 'R') })}`;
}

function errorLine(
  { channel: { lastReason, failedAt } }: Schedule,
  isPaused: boolean,
  now: number,
  words: Words,
): string | null {
  if (lastReason === null) return isPaused ? null : words.say('admin.noError');
  return words.say('admin.lastError', { ago: moment(failedAt ?? now, 'R'), reason: plain(words.tell(lastReason)) });
}

function warnings({ channel: { time, roleId }, tomorrow, zone }: Schedule, access: Access, words: Words): string[] {
  const left = tomorrow.closesAt - tomorrow.dueAt;
  const opening = localTime(tomorrow.opensAt, zone);
  const posting = localTime(tomorrow.dueAt, zone);
  return [
    left < ENOUGH_TIME_MS && words.say('admin.littleTime', { duration: words.duration(left), time: opening }),
    time !== null && posting !== time && left <= HOUR_MS && words.say('admin.postsEarlier', { time: posting }),
    access.role === 'deleted' && words.say('admin.roleDeleted'),
    access.role === 'silent' && words.say('admin.roleSilent', { role: `<@&${roleId}>` }),
    access.missing.includes('Read Message History') && words.say('admin.noHistory'),
  ].flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
}

/** The answer to both set-up and `status`. */
export function scheduleView(schedule: Schedule, access: Access, now: number, words: Words, threads = ''): View {
  const pause = pauseLine(schedule, access, words);
  return {
    content: lines(
      `**${words.say('admin.heading')}**`,
      pause,
      settingsLines(schedule, words),
      threads,
      postLines(schedule, now, words),
      ...warnings(schedule, access, words),
      errorLine(schedule, pause !== null, now, words),
      footnote(words.say('admin.howToChange')),
    ),
  };
}

export function exclusionText({ playerId, name }: Named, { hidden, changed }: Exclusion, words: Words): string {
  const values = { name: nameText(playerId, name) };
  if (changed) return words.say(hidden ? 'admin.nowHidden' : 'admin.restored', values);
  return words.say(hidden ? 'admin.alreadyHidden' : 'admin.notHidden', values);
}

/** More than this could never fit a message. */
const MOST_HIDDEN_NAMED = 200;

/** A text, and under it who is hidden, if anyone is. */
export function withHiddenPlayers(text: string, { players, forgotten }: HiddenPlayers, words: Words): View {
  const content = withNamesThatFit(Math.min(players.length, MOST_HIDDEN_NAMED), (most) =>
    lines(
      text,
      players.length > 0 && words.say('admin.hiddenList', { names: nameList(players, players.length, most, words) }),
      forgotten > 0 && words.say('admin.hiddenAndForgotten', { count: forgotten }),
    ),
  );
  return { content: content || words.say('admin.nobodyHidden') };
}

/** Where a server's shares go, and what keeps them from it. Empty for one that has no threads. */
export function threadLines({ poster, words }: Call, guild: Guild, { channelId, thread }: ChannelSettings): string {
  const channel = guild.channels.cache.get(channelId);
  const isForum = channel?.type === ChannelType.GuildForum;
  if (!channel || !(isForum || thread)) return '';
  const { mayOpen, mayWrite } = threadAccess(guild, channelId);
  const refused = refusalIn(poster, 'thread', guild.id);
  const warnings = [
    !isForum && !mayOpen && words.say('admin.cannotOpenThread'),
    !mayWrite && words.say('admin.cannotWriteInThread'),
    refused && words.say('admin.threadFailed', { reason: plain(words.tell(refused)) }),
  ];
  return lines(
    words.say(isForum ? 'admin.forumOn' : 'admin.threadOn'),
    ...warnings.map((warning) => warning && `⚠️ ${warning}`),
  );
}
