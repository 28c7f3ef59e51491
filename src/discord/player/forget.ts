import { PLAYER_POST, rememberPlayerPost } from '../../play/player/index.ts';
import { waitBriefly } from '../connection/wait-briefly.ts';
import type { Call } from '../interactions/call.ts';
import { footnote } from '../interactions/words.ts';
import { outlookOf } from '../posts/edits.ts';
import type { FeaturePosts } from '../posts/poster.ts';
import { forgottenView } from './forget-view.ts';

/** Forgets the actor, and tells them what that could not reach. */
export async function forgetActor(call: Call): Promise<unknown> {
  const { actor, drafts, poster, features, perform, respond, words } = call;
  const forgotten = await perform({ do: 'forget' });
  for (const key of [...drafts.keys()]) if (key.startsWith(`${actor.playerId} `)) drafts.delete(key);
  const outlooks = forgotten.posts.map((post) => outlookOf(poster, post));
  await waitBriefly(Promise.all(features.map((feature) => feature.onForget?.(call))));
  return respond.show(forgottenView(forgotten, outlooks, words));
}

export const PLAYER_POSTS: FeaturePosts = {
  kinds: {
    [PLAYER_POST]: {
      isOnlyEmptied: true,
      draw: (_poster, _post, words) => ({ content: footnote(words.say('share.removed')), isPublic: true }),
      remember: rememberPlayerPost,
    },
  },
};
