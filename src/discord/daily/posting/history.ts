import { type APIMessage, ComponentType, Routes, SnowflakeUtil } from 'discord.js';
import { closeOf, type DailyPost } from '../../../play/daily/index.ts';
import type { Action } from '../../interactions/actions.ts';
import { botLacks } from '../../posts/access.ts';
import type { Poster } from '../../posts/poster.ts';
import type { Queue } from '../../posts/sender.ts';

const PAGE = 100;
/** How far from its intent a post can lie, allowing for retries and a host's clock that is wrong. */
export const MARGIN_MS = 15 * 60_000;

/** Discord says only that it remembers a nonce for "a few minutes". */
export const NONCE_TRUSTED_MS = 90_000;

/** The lowest id that a message made at this time can have. */
export function idAt(time: number): bigint {
  return SnowflakeUtil.generate({ timestamp: time, increment: 0n, workerId: 0n, processId: 0n });
}

/** Within Discord's 25 characters. */
export function nonceOf(channelId: string, day: string): string {
  return `${BigInt(channelId).toString(36)}:${day}`;
}

/** Whether the bot sent this unasked, with a day's Play button and then one of the given kind. A share has only the first. */
export function isPostOf({ client, ids }: Poster, day: string, second: Action['do'], message: APIMessage): boolean {
  if (message.author.id !== client.user?.id || message.interaction_metadata || message.webhook_id) return false;
  const [row] = message.components ?? [];
  const buttons = row?.type === ComponentType.ActionRow ? row.components : [];
  const [play, other] = buttons.map((button) => ('custom_id' in button ? ids.parse(button.custom_id) : null));
  return play?.do === 'daily' && play.day === day && other?.do === second;
}

/** Finds out whether an intended post went out. Without the permission Discord lists nothing, which proves nothing. */
export async function findInHistory(
  poster: Poster,
  queue: Queue,
  { guildId, day, channelId, intendedAt }: DailyPost,
): Promise<APIMessage | 'absent' | 'unknown'> {
  const isReadable = () => {
    const guild = poster.client.guilds.cache.get(guildId);
    return guild?.channels.cache.has(channelId) && !botLacks(guild, channelId, ['ViewChannel', 'ReadMessageHistory']);
  };
  // After a restore, all that is known is the day.
  const last = idAt(Math.max(intendedAt, closeOf(poster.play, day)) + MARGIN_MS);
  let after = idAt(intendedAt - MARGIN_MS);
  while (isReadable()) {
    const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
    const page = await poster.sender.get<APIMessage[]>(queue, Routes.channelMessages(channelId), query);
    const post = page.find((message) => isPostOf(poster, day, 'standings', message));
    if (post) return post;
    for (const { id } of page) if (BigInt(id) > after) after = BigInt(id);
    if (page.length < PAGE || after > last) return isReadable() ? 'absent' : 'unknown';
  }
  return 'unknown';
}
