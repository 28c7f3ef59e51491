import { ChannelType, type Guild, type Role } from 'discord.js';
import { type DayWindow, HOUR_MS } from '../../dates/day.ts';
import {
  awkwardDayEnd,
  type ChannelSettings,
  type DailyChannel,
  ENOUGH_TIME_MS,
  localTime,
  type Schedule,
  type Turnout,
  today,
} from '../../play/daily/index.ts';
import type { Exclusion, HiddenPlayers, Named } from '../../play/player/index.ts';
import { type Part, sentences, type Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { unmarked } from '../interactions/marked-names.ts';
import { nameList, nameText, withNamesThatFit } from '../interactions/names.ts';
import { MAX_CONTENT, type View } from '../interactions/view.ts';
import { footnote, lines, moment, plain } from '../interactions/words.ts';
import { botLacks, obstacleToPosting } from '../posts/access.ts';
import { refusalIn } from '../posts/poster.ts';
import { pingOf } from './ping/role.ts';
import { pingLines } from './ping/status.ts';
import { threadAccess } from './posting/threads.ts';

function warningLines(...warnings: Part[]): string {
  return lines(...warnings.map((warning) => warning && `⚠️ ${warning}`));
}

function closingLine({ closesAt }: DayWindow, zone: string, words: Words): string {
  return words.say('admin.closesAt', {
    time: localTime(closesAt, zone),
    zone: plain(zone),
    ownTime: moment(closesAt, 't'),
  });
}

function settingsLines({ channel, zone, today }: Schedule, pinged: Role | undefined, words: Words): string {
  const { channelId, time } = channel;
  const roleId = pinged?.id ?? channel.roleId;
  const where = { channel: `<#${channelId}>`, role: roleId ? `<@&${roleId}>` : 'none' };
  return lines(
    time === null
      ? words.say('admin.postsAtOpening', where)
      : words.say('admin.postsAtTime', { ...where, time, zone: plain(zone) }),
    closingLine(today, zone, words),
  );
}

function dayEndLine({ play, words }: Call, schedule: Schedule): Part {
  const end = awkwardDayEnd(play, schedule);
  if (!end) return null;
  const values = { time: end.time, zone: plain(schedule.zone) };
  return `🕛 ${words.say(end.isLater ? 'admin.dayEndLater' : 'admin.dayEnd', values)}`;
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
  guild: Guild,
  { channelId, pausedAt, retryAt, lastReason }: DailyChannel,
  words: Words,
): string | null {
  const obstacle = obstacleToPosting(guild, channelId);
  if (obstacle) return `⚠️ ${words.say('admin.paused', { reason: obstacle })}`;
  if (pausedAt === null || retryAt === null) return null;
  const reason = plain(words.tell(lastReason ?? ''));
  return `⚠️ ${words.say('admin.pausedUntil', { reason, fromNow: moment(retryAt, 'R') })}`;
}

function errorLine(
  { lastReason, failedAt }: DailyChannel,
  isPaused: boolean,
  now: number,
  words: Words,
): string | null {
  if (lastReason === null) return isPaused ? null : words.say('admin.noError');
  return words.say('admin.lastError', { ago: moment(failedAt ?? now, 'R'), reason: plain(words.tell(lastReason)) });
}

function warnings(guild: Guild, { channel, tomorrow, zone }: Schedule, role: Role | undefined, words: Words): string {
  const { channelId, time, roleId } = channel;
  const isSilent = role && !role.mentionable && botLacks(guild, channelId, 'MentionEveryone');
  const left = tomorrow.closesAt - tomorrow.dueAt;
  const opening = localTime(tomorrow.opensAt, zone);
  const posting = localTime(tomorrow.dueAt, zone);
  return warningLines(
    left < ENOUGH_TIME_MS && words.say('admin.littleTime', { duration: words.duration(left), time: opening }),
    time !== null && posting !== time && left <= HOUR_MS && words.say('admin.postsEarlier', { time: posting }),
    roleId !== null && !role && words.say('admin.roleDeleted'),
    isSilent && words.say('admin.roleSilent', { role: `<@&${role.id}>` }),
    botLacks(guild, channelId, 'ReadMessageHistory') && words.say('admin.noHistory'),
  );
}

/** Where a server's shares go, and what keeps them from it. Empty for one that has no threads. */
function threadLines({ poster, words }: Call, guild: Guild, { channelId, thread }: ChannelSettings): string {
  const channel = guild.channels.cache.get(channelId);
  const isForum = channel?.type === ChannelType.GuildForum;
  if (!channel || !(isForum || thread)) return '';
  const { mayOpen, mayWrite } = threadAccess(guild, channelId);
  const refused = refusalIn(poster, 'thread', guild.id);
  const warnings = warningLines(
    !isForum && !mayOpen && words.say('admin.cannotOpenThread'),
    !mayWrite && words.say('admin.cannotWriteInThread'),
    refused && words.say('admin.threadFailed', { reason: plain(words.tell(refused)) }),
  );
  return lines(words.say(isForum ? 'admin.forumOn' : 'admin.threadOn'), warnings);
}

/** The answer to both set-up and `status`. */
export function scheduleText(call: Call, guild: Guild, schedule: Schedule): string {
  const { words } = call;
  const { channel } = schedule;
  const now = call.play.now();
  const pause = pauseLine(guild, channel, words);
  const pinged = pingOf(call.play, guild)?.role;
  return lines(
    `**${words.say('admin.heading')}**`,
    pause,
    settingsLines(schedule, pinged, words),
    pingLines(call, guild, channel),
    threadLines(call, guild, channel),
    postLines(schedule, now, words),
    warnings(guild, schedule, pinged, words),
    dayEndLine(call, schedule),
    errorLine(channel, pause !== null, now, words),
    footnote(words.say('admin.howToChange')),
  );
}

export function notPostingText({ play, words }: Call): string {
  return lines(words.say('admin.notPosting'), closingLine(today(play), play.dailyTimezone, words));
}

export function turnoutLine({ monday, players, returning }: Turnout, words: Words): string {
  const day = { day: monday };
  const figures =
    players === 0
      ? words.say('admin.noTurnout', { day })
      : words.say('admin.turnout', { day, players, fresh: players - returning, returning });
  return `👥 ${sentences(figures, words.say('admin.onlyDailies'))}`;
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
  const withNames = (above: string) =>
    withNamesThatFit(Math.min(players.length, MOST_HIDDEN_NAMED), (most) =>
      lines(
        above,
        players.length > 0 && words.say('admin.hiddenList', { names: nameList(players, players.length, most, words) }),
        forgotten > 0 && words.say('admin.hiddenAndForgotten', { count: forgotten }),
      ),
    );
  // With many warnings, even the text alone can be too long. Its small print goes first, and then its end.
  const whole = withNames(text);
  const all = (unmarked(whole).length <= MAX_CONTENT ? whole : withNames(text.replace(/^-# .*\n?/gm, ''))).split('\n');
  const fitting = withNamesThatFit(all.length, (count) => lines(...all.slice(0, count)));
  return { content: fitting || words.say('admin.nobodyHidden') };
}
