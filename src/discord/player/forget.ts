import { serversOwedARole } from '../../play/daily/index.ts';
import { awaitsRace } from '../../play/posts/index.ts';
import { waitBriefly } from '../connection/wait-briefly.ts';
import type { Call } from '../interactions/call.ts';
import { forgottenView } from './forget-view.ts';

/** Forgets the actor, and tells them what that could not reach. */
export async function forgetActor({ play, actor, drafts, poster, perform, respond, words }: Call): Promise<unknown> {
  const forgotten = await perform({ do: 'forget' });
  for (const key of [...drafts.keys()]) if (key.startsWith(`${actor.playerId} `)) drafts.delete(key);
  // A token may not last until a race is over.
  const unreachable = forgotten.posts.filter((post) => !poster.canEdit(post) || (awaitsRace(post) && !post.inChannel));
  await waitBriefly(Promise.all(serversOwedARole(play, actor.playerId).map((guildId) => poster.passRole(guildId))));
  return respond.show(forgottenView(forgotten, unreachable, words));
}
