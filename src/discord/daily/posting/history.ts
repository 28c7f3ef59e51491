import type { APIMessage } from 'discord.js';
import { closeOf, type DailyPost } from '../../../play/daily/index.ts';
import type { Action } from '../../interactions/actions.ts';
import { actionsOn, findInHistory } from '../../posts/history.ts';
import type { Poster } from '../../posts/poster.ts';
import type { Queue } from '../../posts/sender.ts';

/** Within Discord's 25 characters. */
export function nonceOf(channelId: string, day: string): string {
  return `${BigInt(channelId).toString(36)}:${day}`;
}

/** Whether the bot sent this unasked, with a day's Play button and then one of the given kind. A share has only the first. */
export function isPostOf(poster: Poster, day: string, second: Action['do'], message: APIMessage): boolean {
  if (message.author.id !== poster.client.user?.id || message.interaction_metadata || message.webhook_id) return false;
  const [play, other] = actionsOn(poster, message);
  return play?.do === 'daily' && play.day === day && other?.do === second;
}

export function findInChannel(poster: Poster, queue: Queue, { guildId, day, channelId, intendedAt }: DailyPost) {
  // After a restore, all that is known is the day.
  const to = Math.max(intendedAt, closeOf(poster.play, day));
  const isIt = (message: APIMessage) => isPostOf(poster, day, 'standings', message);
  return findInHistory(poster, queue, { guildId, channelId, from: intendedAt, to, isIt });
}
