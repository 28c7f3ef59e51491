// Finding out whether a post went out whose answer was lost.

import { type APIMessage, ComponentType, Routes, SnowflakeUtil } from 'discord.js';
import type { Action } from '../interactions/actions.ts';
import { botLacks } from './access.ts';
import type { Poster } from './poster.ts';
import type { Queue } from './sender.ts';

const PAGE = 100;
/** How far from its intent a post can lie, allowing for retries and a host's clock that is wrong. */
export const MARGIN_MS = 15 * 60_000;

/** Discord says only that it remembers a nonce for "a few minutes". */
export const NONCE_TRUSTED_MS = 90_000;

/** The lowest id that a message made at this time can have. */
export function idAt(time: number): bigint {
  return SnowflakeUtil.generate({ timestamp: time, increment: 0n, workerId: 0n, processId: 0n });
}

/** Whether sending again with this nonce can only return the first message, if there is one. */
export function nonceCovers({ play, unanswered }: Poster, nonce: string, intendedAt: number): boolean {
  return Math.abs(play.now() - intendedAt) < NONCE_TRUSTED_MS && unanswered.has(nonce);
}

/** What its buttons do, in their order. Only this database can have signed them. */
export function actionsOn({ ids }: Poster, { components = [] }: APIMessage): (Action | null)[] {
  return components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .map((button) => ('custom_id' in button ? ids.parse(button.custom_id) : null));
}

interface Sought {
  readonly guildId: string;
  readonly channelId: string;
  /** It was sent between these times, if at all. */
  readonly from: number;
  readonly to: number;
  isIt(message: APIMessage): boolean;
}

/** Without the permission Discord lists nothing, which proves nothing. */
export async function findInHistory(
  poster: Poster,
  queue: Queue,
  { guildId, channelId, from, to, isIt }: Sought,
): Promise<APIMessage | 'absent' | 'unknown'> {
  const isReadable = () => {
    const guild = poster.client.guilds.cache.get(guildId);
    return guild?.channels.cache.has(channelId) && !botLacks(guild, channelId, ['ViewChannel', 'ReadMessageHistory']);
  };
  const last = idAt(to + MARGIN_MS);
  let after = idAt(from - MARGIN_MS);
  while (isReadable()) {
    const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
    const page = await poster.sender.get<APIMessage[]>(queue, Routes.channelMessages(channelId), query);
    const post = page.find(isIt);
    if (post) return post;
    for (const { id } of page) if (BigInt(id) > after) after = BigInt(id);
    if (page.length < PAGE || after > last) return isReadable() ? 'absent' : 'unknown';
  }
  return 'unknown';
}
