import type { Call } from './call.ts';
import { forgottenView } from './views/account.ts';

/** Forgets the actor, and tells them what that could not reach. */
export async function forgetActor({ actor, drafts, poster, perform, respond, words }: Call): Promise<unknown> {
  const { keepsHintMark, staysHidden, staysStruck, posts } = await perform({ do: 'forget' });
  for (const key of [...drafts.keys()]) if (key.startsWith(`${actor.playerId} `)) drafts.delete(key);
  const unreachable = posts.filter((post) => !poster.canEdit(post));
  const editing = posts.length - unreachable.length;
  return respond.show(forgottenView(keepsHintMark, words, { staysHidden, staysStruck, editing, unreachable }));
}
