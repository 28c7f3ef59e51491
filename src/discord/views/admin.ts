import { HOUR_MS } from '../../play/day.ts';
import { localTime, type Schedule } from '../../play/schedule.ts';
import { counted } from '../../rules/counted.ts';
import type { Access } from '../posting/access.ts';
import type { View } from '../view.ts';
import { footnote, lines, mention, moment, plain } from './words.ts';

const ENOUGH_TIME_MS = 12 * HOUR_MS;
const HOW_TO_CHANGE =
  'Run /freecell-admin daily again to change an option; the others stay as they are. /freecell-admin off clears them all.';

export const NOT_POSTING: View = { content: 'The daily post is off in this server. /freecell-admin daily sets it up.' };
export const TURNED_OFF: View = {
  content: 'The daily post is now off. Standings are kept, and /freecell daily still works.',
};

function span(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  return [counted(Math.floor(minutes / 60), 'hour'), minutes % 60 > 0 && counted(minutes % 60, 'minute')]
    .filter(Boolean)
    .join(' ');
}

function settingsLines({ channel: { channelId, roleId, time }, zone, today }: Schedule): string {
  const when = time === null ? 'as soon as it opens' : `at ${time} (${plain(zone)})`;
  return lines(
    `The daily deal goes to <#${channelId}> ${when}, and pings ${roleId ? `<@&${roleId}>` : 'nobody'}.`,
    `Today's deal closes at ${localTime(today.closesAt, zone)} (${plain(zone)}), which is ${moment(today.closesAt, 't')} for you.`,
  );
}

function postLines({ channel, today: { post, dueAt }, tomorrow }: Schedule, now: number): string {
  const next = (at: number) => `Next post: ${moment(at, 'f')} (${moment(at, 'R')}).`;
  if (!post || post.state === 'intended') return dueAt > now ? next(dueAt) : "Next post: today's, as soon as I can.";
  const link = `https://discord.com/channels/${channel.guildId}/${post.channelId}/${post.messageId}`;
  const words = {
    sent: `Today's deal is posted: ${link}`,
    gone: "This server has had today's post.",
    unknown: "Today's post may not have gone out, and I will not risk a second one.",
  };
  return lines(words[post.state], next(tomorrow.dueAt));
}

/** What the bot can see now comes first: the stored pause follows it within a minute. */
function pauseLine({ channel: { pausedAt, retryAt, lastError } }: Schedule, { obstacle }: Access): string | null {
  if (obstacle) return `⚠️ **Paused.** ${obstacle}`;
  if (pausedAt === null || retryAt === null) return null;
  return `⚠️ **Paused.** ${plain(lastError ?? '')} I will try again ${moment(retryAt, 'R')}.`;
}

function warnings({ channel: { time, roleId }, tomorrow, zone }: Schedule, access: Access): string[] {
  const left = tomorrow.closesAt - tomorrow.dueAt;
  const opening = localTime(tomorrow.opensAt, zone);
  const posting = localTime(tomorrow.dueAt, zone);
  return [
    left < ENOUGH_TIME_MS &&
      `That time leaves only ${span(left)} to play, which is under 12 hours. The deal opens at ${opening}: a time soon after that leaves more.`,
    time !== null &&
      posting !== time &&
      left <= HOUR_MS &&
      `The post will go out at ${posting}, an hour before the close.`,
    access.role === 'deleted' && 'The role to ping has been deleted, so the post pings nobody.',
    access.role === 'silent' &&
      `I cannot ping <@&${roleId}>. Let anyone mention that role, or give me the permission Mention @\u200beveryone, @\u200bhere and All Roles.`,
    access.missing.includes('Read Message History') &&
      'I lack Read Message History there. Without it, a post that is interrupted is skipped rather than sent twice.',
  ].flatMap((warning) => (warning ? `⚠️ ${warning}` : []));
}

/** The answer to both set-up and `status`. */
export function scheduleView(schedule: Schedule, access: Access, now: number): View {
  const { lastError, failedAt } = schedule.channel;
  return {
    content: lines(
      '**Daily post**',
      pauseLine(schedule, access),
      settingsLines(schedule),
      postLines(schedule, now),
      ...warnings(schedule, access),
      lastError === null ? 'Last error: none.' : `Last error, ${moment(failedAt ?? now, 'R')}: ${plain(lastError)}`,
      footnote(HOW_TO_CHANGE),
    ),
  };
}

export function exclusionView(playerId: string, hidden: boolean): View {
  return {
    content: hidden
      ? `${mention(playerId)} is now hidden in this server's standings. They can still play, and keep their crowns. Run this again to restore them.`
      : `${mention(playerId)} is restored to this server's standings, with all their results.`,
  };
}
