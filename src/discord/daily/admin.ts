import { ChannelType, type Guild } from 'discord.js';
import { readTime } from '../../dates/read-time.ts';
import { readZone } from '../../dates/read-zone.ts';
import { orRefuse, refusal } from '../../play/core/index.ts';
import {
  type ChannelSettings,
  findDailyChannel,
  isOver,
  type Period,
  resultsCsv,
  scheduleOf,
  settleBonuses,
  storedName,
  weeksTurnout,
} from '../../play/daily/index.ts';
import { hiddenPlayers, type Named } from '../../play/player/index.ts';
import type { Call } from '../interactions/call.ts';
import { footnote, lines } from '../interactions/words.ts';
import { waitBriefly } from '../posts/poster.ts';
import { exclusionText, notPostingText, scheduleText, turnoutLine, withHiddenPlayers } from './admin-view.ts';
import { downtimeText } from './downtime-view.ts';
import { periodTitle } from './leaderboard.ts';
import { madePingRole, makePingRoleNow, obstacleToPingRole, pingRoleKey } from './ping/role.ts';
import { allowPingRows } from './ping/status.ts';
import { checkNow, postNow } from './posts.ts';
import { managerOf, refuseUnlessGrantable } from './roles/access.ts';
import { championLines } from './season/champion-view.ts';
import { powersOf } from './season/fair-play.ts';
import { moveRoleNow } from './season/roles.ts';

/** Not a thread, which archives itself. */
export const DAILY_CHANNEL_TYPES = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
] as const;

/** What people type as a time when they want none. */
const NO_TIME = /^\s*(none|off|clear|default|-)\s*$/i;

/** What an admin gave. Null leaves a setting as it is. */
interface PostChange {
  readonly channelId: string | null;
  readonly time: string | null;
  readonly timezone: string | null;
  readonly role: string | null;
  readonly thread: boolean | null;
  readonly pingMe: boolean | null;
  readonly clear: 'role' | 'time' | 'timezone' | null;
}

/** Changing only the time, from a moderators' channel, must not move the post there. */
function chosenChannel(
  call: Call,
  guild: Guild,
  { channelId, ...others }: PostChange,
  before?: ChannelSettings,
): string {
  const changesOption = Object.values(others).some((given) => given !== null);
  const kept = changesOption && before && guild.channels.cache.has(before.channelId) ? before.channelId : null;
  const id = channelId ?? kept ?? call.channelId;
  if (!DAILY_CHANNEL_TYPES.some((type) => type === guild.channels.cache.get(id)?.type))
    throw refusal('refusal.needsTextChannel');
  return id;
}

async function replyWithStatus(call: Call, guild: Guild, postersWork: Promise<void>, report = ''): Promise<unknown> {
  const { play, respond, words } = call;
  await waitBriefly(postersWork);
  await settleBonuses(play, guild.id);
  const schedule = scheduleOf(play, guild.id);
  const post = schedule ? scheduleText(call, guild, schedule) : notPostingText(call);
  const clock = play.isClockInDoubt?.() && words.say('admin.clockIsWrong');
  const text = lines(clock, post, championLines(call, guild), report);
  return respond.show({
    ...withHiddenPlayers(text, hiddenPlayers(play, guild.id), words),
    rows: schedule ? allowPingRows(call, guild, schedule.channel) : [],
  });
}

export async function showStatus(call: Call, guild: Guild): Promise<unknown> {
  const { play, poster, words } = call;
  const checked = checkNow(poster, guild.id);
  const turnout = turnoutLine(await weeksTurnout(play, guild.id), words);
  return replyWithStatus(call, guild, checked, lines(turnout, downtimeText(play, words)));
}

/** Naming another role to ping, or none, turns Ping me off. */
function chosenPingMe(
  call: Call,
  guild: Guild,
  { pingMe, role, clear }: PostChange,
  before?: ChannelSettings,
): boolean {
  const made = madePingRole(call.play, guild);
  const isAnotherRole = role !== null && role !== made?.id;
  if (!pingMe) return pingMe ?? (Boolean(before?.pingMe) && !isAnotherRole && clear !== 'role');
  if (isAnotherRole) throw refusal('ping.onlyMyRole');
  refuseUnlessGrantable(managerOf(call), made, obstacleToPingRole);
  return true;
}

export async function setUpDailyPost(call: Call, guild: Guild, change: PostChange): Promise<unknown> {
  const { time, timezone, role, thread, clear } = change;
  const before = scheduleOf(call.play, guild.id)?.channel;
  if (role === guild.id) throw refusal('refusal.noPingEveryone');
  if (clear && change[clear] !== null) throw refusal('refusal.setAndCleared', { option: clear });
  const channelId = chosenChannel(call, guild, change, before);
  const pingMe = chosenPingMe(call, guild, change, before);
  const settings = {
    guildId: guild.id,
    channelId,
    // With Ping me, a role that is named is the bot's, and the admin's own goes on waiting.
    roleId: (pingMe ? null : role) ?? before?.roleId ?? null,
    time: before?.time ?? null,
    timezone: before?.timezone ?? null,
    thread: thread ?? before?.thread ?? false,
    pingMe,
  };
  if (time !== null) settings.time = NO_TIME.test(time) ? null : orRefuse(readTime(time, call.words));
  if (timezone !== null) settings.timezone = orRefuse(readZone(timezone));
  if (clear) settings[clear === 'role' ? 'roleId' : clear] = null;
  await call.perform({ do: 'startPosting', settings });
  if (change.pingMe)
    await call.perform({ do: 'orderRole', ...pingRoleKey(guild), name: call.publicWords.say('ping.roleName') });
  // The role comes first, so that a first post has its button.
  const made = change.pingMe ? makePingRoleNow(call.poster, guild.id) : Promise.resolve();
  return replyWithStatus(
    call,
    guild,
    made.then(() => postNow(call.poster, guild.id)),
  );
}

/** Its button may outlast the daily post, and must neither start that again nor move it. */
export function allowPingMe(call: Call): Promise<unknown> {
  const { guild } = managerOf(call);
  const channelId = findDailyChannel(call.play, guild.id)?.channelId;
  if (!channelId) throw refusal('admin.notPosting');
  if (!guild.channels.cache.has(channelId)) throw refusal('posting.channelDeleted');
  const change = { channelId, time: null, timezone: null, role: null, thread: null, clear: null, pingMe: true };
  return setUpDailyPost(call, guild, change);
}

export async function stopDailyPost({ perform, respond, words }: Call, guild: Guild): Promise<unknown> {
  const wasOn = await perform({ do: 'stopPosting', guildId: guild.id });
  return respond.reply({ content: words.say(wasOn ? 'admin.turnedOff' : 'admin.notPosting') });
}

export function showHiddenPlayers({ play, respond, words }: Call, guild: Guild, heading = ''): Promise<unknown> {
  return respond.reply(withHiddenPlayers(heading, hiddenPlayers(play, guild.id), words));
}

export async function hidePlayer(call: Call, guild: Guild, player: Named, hidden?: boolean): Promise<unknown> {
  const exclusion = await call.perform({ do: 'hide', guildId: guild.id, player, hidden, ...powersOf(call) });
  void moveRoleNow(call.poster, guild.id);
  return showHiddenPlayers(call, guild, exclusionText(player, exclusion, call.words));
}

export async function sendResults(
  { play, actor, respond, words }: Call,
  guild: Guild,
  period: Period,
): Promise<unknown> {
  const { csv, players } = await resultsCsv(play, actor, guild.id, period);
  return respond.reply({
    content: lines(
      words.say('results.summary', { period: periodTitle(period, words), count: players }),
      period.span !== 'all' && !isOver(play, period) && words.say('results.stillOpen'),
      footnote(words.say('results.leftOut')),
    ),
    file: {
      name: `freecell-${storedName(period).replace(' ', '-')}.csv`,
      data: csv,
      alt: words.say('alt.results'),
    },
  });
}
