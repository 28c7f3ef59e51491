import { channelMention, type Guild, type Role } from 'discord.js';
import {
  awaitingRoleChange,
  type ChampionRole,
  championsOf,
  findChampionRole,
  holdersIn,
  orderedSpan,
} from '../../../play/daily/index.ts';
import { nameOf, wantChecked } from '../../../play/player/index.ts';
import type { Part, Words } from '../../../words/words.ts';
import type { Call } from '../../interactions/call.ts';
import { nameList } from '../../interactions/names.ts';
import type { Button, View } from '../../interactions/view.ts';
import { footnote, lines, moment, plain } from '../../interactions/words.ts';
import { lastFailureIn } from '../../posts/poster.ts';
import { championTrouble, reachOf } from './role-access.ts';

const MOST_NAMED = 3;
const MOST_LISTED = 8;

type Span = ChampionRole['span'];

function firstFew(items: readonly string[], format: (item: string) => string, words: Words): string[] {
  const listed = items.slice(0, MOST_LISTED).map(format);
  const count = items.length - listed.length;
  return count > 0 ? [...listed, words.say('champion.more', { count })] : listed;
}

const channelList = (ids: readonly string[], words: Words) => firstFew(ids, channelMention, words);

function opensLine(role: Role | undefined, words: Words): string | false {
  const opens = role ? reachOf(role).opens : [];
  return opens.length > 0 && `🔓 ${words.say('champion.opens', { channels: channelList(opens, words) })}`;
}

function namesIn({ play, words }: Call, guild: Guild, ids: readonly string[]): string[] {
  const named = ids.slice(0, MOST_NAMED).map((playerId) => ({ playerId, name: nameOf(play, guild.id, playerId) }));
  wantChecked(play, guild.id, named);
  return nameList(named, ids.length, MOST_NAMED, words);
}

function chosenLines(call: Call, guild: Guild, { roleId, span }: ChampionRole): string {
  const { play, words } = call;
  const names = (ids: readonly string[]) => namesIn(call, guild, ids);
  const champions = championsOf(play, guild.id, span);
  const notGiven = holdersIn(play, guild.id)
    .filter((holder) => holder.roleId === roleId && holder.isSettled && !holder.isGift)
    .map(({ userId }) => userId);
  return lines(
    `🏆 ${words.say('champion.status', { span, role: `<@&${roleId}>` })}`,
    champions.length > 0 ? words.say('champion.winners', { names: names(champions) }) : words.say('champion.noWinners'),
    notGiven.length > 0 && words.say('champion.notGiven', { names: names(notGiven) }),
    opensLine(guild.roles.cache.get(roleId), words),
  );
}

/** What the bot can see for itself comes first, as that says exactly what to do. */
function troubleLine({ play, poster, words }: Call, guild: Guild): Part {
  const seen = championTrouble(play, guild);
  if (seen) return `⚠️ ${words.say('champion.trouble', { reason: seen })}`;
  const failure = lastFailureIn(poster, 'role', guild.id);
  if (!failure) return null;
  return lines(
    `⚠️ ${words.say('champion.trouble', { reason: plain(words.tell(failure.reason)) })}`,
    findChampionRole(play, guild.id) && words.say('champion.failing', { fromNow: moment(failure.retryAt, 'R') }),
  );
}

/** Who holds the champion's role, and what keeps it from moving. Empty for a server that has none. */
export function championLines(call: Call, guild: Guild): string {
  const { play, words } = call;
  const chosen = findChampionRole(play, guild.id);
  const waiting = awaitingRoleChange(play, guild.id);
  return lines(
    chosen && chosenLines(call, guild, chosen),
    orderedSpan(play, guild.id) && words.say('champion.making'),
    waiting.length > 0 && `⏳ ${words.say('champion.pending', { names: namesIn(call, guild, waiting) })}`,
    troubleLine(call, guild),
  );
}

export function makeRoleButton(span: Span, words: Words): Button {
  return { label: words.say('button.makeRole'), action: { do: 'makeRole', span }, style: 'primary' };
}

export function noRoleView(call: Call, guild: Guild, span: Span): View {
  const { words } = call;
  return {
    content: lines(words.say('champion.off'), championLines(call, guild), footnote(words.say('champion.offer'))),
    rows: [[makeRoleButton(span, words)]],
  };
}

export function confirmRoleView(role: Role, span: Span, seen: string, words: Words): View {
  const { permissions, opens, widens } = reachOf(role);
  const named = firstFew(permissions, (name) => `\`${name}\``, words);
  return {
    content: lines(
      words.say('champion.question', { span, role: `<@&${role.id}>` }),
      opensLine(role, words),
      widens.length > 0 && words.say('champion.widens', { channels: channelList(widens, words) }),
      permissions.length > 0 && words.say('champion.permissions', { permissions: named }),
      permissions.length + opens.length + widens.length === 0 && words.say('champion.nothingSeen'),
      `⚠️ ${words.say('champion.hiddenChannels')}`,
      footnote(words.say('champion.offer')),
    ),
    rows: [
      [makeRoleButton(span, words)],
      [{ label: words.say('button.useRole'), action: { do: 'useRole', role: role.id, span, seen } }],
    ],
  };
}
