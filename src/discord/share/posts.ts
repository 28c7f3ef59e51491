import { randomBytes } from 'node:crypto';
import { type APIMessage, RequestMethod, Routes } from 'discord.js';
import { CHALLENGE_POST, challengeBoard, challengeOfPost } from '../../play/share/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { multipart } from '../interactions/multipart.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { accessIn } from '../posts/access.ts';
import type { FeaturePosts, Poster } from '../posts/poster.ts';
import { SendFailure } from '../posts/sender.ts';
import { challengeView } from './share-view.ts';

/** For a message that a player is waiting on, and can ask for again. Gives its id, or null if it did not go out. */
export async function postOnce(
  { client, sender, ids }: Poster,
  guildId: string,
  channelId: string,
  view: () => View,
): Promise<string | null> {
  const guild = client.guilds.cache.get(guildId);
  if (!guild || accessIn(guild, { channelId, roleId: null }).obstacle) return null;
  const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
  try {
    const message = await sender.send('urgent', (request) => {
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

export const SHARE_POSTS: FeaturePosts = {
  kinds: {
    [CHALLENGE_POST]: {
      draw: ({ play }, post, words) => challengeView(challengeBoard(play, challengeOfPost(play, post)), words),
      remedy: phrase('forget.pressRefresh'),
    },
  },
};
