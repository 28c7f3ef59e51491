import { giveWay } from '../../play/core/index.ts';
import { type Forgotten, PLAYER_POST, rememberPlayerPost } from '../../play/player/index.ts';
import type { Post } from '../../play/posts/index.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { withNamesThatFit } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';
import { type Outlook, outlookOf } from '../posts/edits.ts';
import { type FeaturePosts, waitBriefly } from '../posts/poster.ts';

/** A list of posts out of reach that is longer, or does not fit the message, comes as a file too. */
const MOST_LINKS = 8;
const OUTLOOKS_A_SLICE = 200;

export function forgetView(player: string, words: Words): View {
  return {
    content: words.say('forget.question'),
    rows: [
      [
        { label: words.say('button.deleteEverything'), action: { do: 'forget', player, sure: true }, style: 'danger' },
        { label: words.say('button.cancel'), action: { do: 'forget', player, sure: false } },
      ],
    ],
  };
}

/** Outside servers a post is filed under its conversation. */
function linkTo({ venueId, channelId, messageId }: Post): string {
  return `https://discord.com/channels/${venueId === channelId ? '@me' : venueId}/${channelId}/${messageId}`;
}

function forgottenView({ kept, staysHidden }: Forgotten, outlooks: readonly Outlook[], words: Words): View {
  const having = (fate: Outlook['fate']) => outlooks.filter((outlook) => outlook.fate === fate);
  const later = having('deletedLater').length;
  const deleting = having('deleted').length + later;
  const editing = having('edited').length;
  const links = having('unreachable').map(({ post }) => linkTo(post));
  const remedies = new Set(outlooks.flatMap(({ remedy }) => remedy ?? []));
  const staying = words.say('forget.unreachable', { count: links.length });
  const content = withNamesThatFit(Math.min(links.length, MOST_LINKS), (shown) =>
    lines(
      words.say(staysHidden || links.length > 0 ? 'forget.doneExcept' : 'forget.done'),
      deleting > 0 && words.say('forget.deleting', { count: deleting }),
      later > 0 && words.say('forget.afterRace'),
      editing > 0 && words.say('forget.editing', { count: editing }),
      links.length > 0 && staying,
      ...links.slice(0, shown),
      ...[...remedies].map((remedy) => words.tell(remedy)),
      ...kept.map((what) => footnote(words.tell(what))),
      staysHidden && footnote(words.say('forget.staysHidden')),
      footnote(words.say('forget.beyondReach')),
    ),
  );
  if (links.every((link) => content.includes(link))) return { content };
  return { content, file: { name: 'posts.txt', data: Buffer.from(lines(...links)), alt: staying } };
}

/** Forgets the actor, and tells them what that could not reach. */
export async function forgetActor(call: Call): Promise<unknown> {
  const { play, actor, drafts, poster, features, perform, respond, words } = call;
  const forgotten = await perform({ do: 'forget' });
  for (const key of [...drafts.keys()]) if (key.startsWith(`${actor.playerId} `)) drafts.delete(key);
  const outlooks: Outlook[] = [];
  for (const post of forgotten.posts)
    if (outlooks.push(outlookOf(poster, post)) % OUTLOOKS_A_SLICE === 0) await giveWay(play);
  await waitBriefly(Promise.all(features.map((feature) => feature.onForget?.(call))));
  return respond.show(forgottenView(forgotten, outlooks, words));
}

/** What is left of a shared result or a public board once its player is forgotten. */
export function removedShareView(words: Words): View {
  return { content: footnote(words.say('share.removed')), isPublic: true };
}

export const PLAYER_POSTS: FeaturePosts = {
  kinds: {
    [PLAYER_POST]: {
      isOnlyEmptied: true,
      draw: (_poster, _post, words) => removedShareView(words),
      remember: rememberPlayerPost,
    },
  },
};
