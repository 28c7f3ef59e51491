import type { User } from 'discord.js';
import type { Actor, Play } from '../../play/core/index.ts';
import { type Named, nameOf, tidyName } from '../../play/player/index.ts';
import { sentences, type Words } from '../../words/words.ts';
import { markName, unmarked } from './marked-names.ts';
import { MAX_CONTENT } from './view.ts';
import { mention, plain } from './words.ts';

const ZERO_WIDTH = '\u200b';
/** Discord finds invites and addresses in the raw text, where a backslash does not stop it. */
const IN_ADDRESS = /(?<=:|\.[a-z]{2,})(?=\/)|(?<=\bwww)(?=\.)/gi;
/** The blocks of Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for a message: at most 66 characters that stay text. With no name known, a mention that pings nobody. */
export function nameText(playerId: string, given: string | null | undefined): string {
  const name = tidyName(given);
  if (name === null) return mention(playerId);
  const text = plain(name)
    .replace(IN_ADDRESS, ZERO_WIDTH)
    .replace(/^(\d+)\.(?= |$)/, '$1\\.');
  // Unless it is isolated, such a name pulls the figures beside it into its own direction.
  return markName(playerId, RIGHT_TO_LEFT.test(name) ? `\u2068${text}\u2069` : text);
}

/** A player's name as it was last seen where the actor is, ready for a message. */
export function playerName({ play, actor }: { readonly play: Play; readonly actor: Actor }, playerId: string): string {
  return nameText(playerId, nameOf(play, actor.venueId, playerId));
}

/** It follows the game's title. */
export function opponentText({ opponent }: { readonly opponent?: Named }): string | undefined {
  return opponent && nameText(opponent.playerId, opponent.name);
}

const MEDALS = ['🥇', '🥈', '🥉'];

/** How a row of standings begins. The rank is bold, as Discord would renumber a plain `3.` and lose shared ranks. */
export function rankedName({ rank, playerId, name }: Named & { readonly rank: number }): string {
  return sentences(`**${rank}.**`, MEDALS[rank - 1], nameText(playerId, name));
}

/** The first `most` players, and how many more of `count` there are, as items of a list. */
export function nameList(players: readonly Named[], count: number, most: number, words: Words): string[] {
  const names = players.slice(0, most).map(({ playerId, name }) => nameText(playerId, name));
  return count > names.length ? [...names, words.say('list.morePlayers', { count: count - names.length })] : names;
}

/** The text that lists as many of `most` names as a message can hold. */
export function withNamesThatFit(most: number, textWith: (names: number) => string): string {
  const all = textWith(most);
  if (unmarked(all).length <= MAX_CONTENT) return all;
  let [fits, tooMany] = [0, most];
  while (tooMany - fits > 1) {
    const names = (fits + tooMany) >> 1;
    if (unmarked(textWith(names)).length <= MAX_CONTENT) fits = names;
    else tooMany = names;
  }
  return textWith(fits);
}

/** A member is a plain object where the bot is not in the server. */
export type Member = { readonly nickname: string | null } | { readonly nick?: string | null };

/** The name that others there see, passing over any that looks blank. */
export function displayName(user: User, member: Member | null): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return tidyName(nickname) ?? tidyName(user.globalName) ?? user.username;
}
