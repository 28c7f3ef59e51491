import { randomBytes } from 'node:crypto';
import { type APIMessage, RequestMethod, Routes } from 'discord.js';
import { multipart } from '../interactions/multipart.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { accessIn } from '../posts/access.ts';
import type { Posting } from '../posts/context.ts';
import { SendFailure } from '../posts/sender.ts';

/** For a message that a player is waiting on, and can ask for again. Gives its id, or null if it did not go out. */
export async function postOnce(
  { client, outbox, ids }: Posting,
  guildId: string,
  channelId: string,
  view: () => View,
): Promise<string | null> {
  const guild = client.guilds.cache.get(guildId);
  if (!guild || accessIn(guild, { channelId, roleId: null }).obstacle) return null;
  const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
  try {
    const message = await outbox.send('set-up', (request) => {
      const { body, files } = messagePayload(ids, view());
      const fullRoute = Routes.channelMessages(channelId);
      return request({ method: RequestMethod.Post, fullRoute, ...multipart({ ...body, ...once }, files) });
    });
    return (message as APIMessage).id;
  } catch (error) {
    if (error instanceof SendFailure) return null;
    throw error;
  }
}
