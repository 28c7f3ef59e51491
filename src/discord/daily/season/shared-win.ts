import { isWinStruck, type SharedWin, sharedWinOfPost, sharedWinSubject } from '../../../play/daily/index.ts';
import type { GameView } from '../../../play/game/index.ts';
import { nameOf, rememberPlayerPost } from '../../../play/player/index.ts';
import { dotted, type Words } from '../../../words/words.ts';
import type { View } from '../../interactions/view.ts';
import { removedShareView } from '../../player/forget.ts';
import type { PostKind } from '../../posts/poster.ts';
import { resultWords, shareHeading } from '../../share/share-view.ts';

type Shown = SharedWin & { readonly deal: Pick<GameView, 'start' | 'par' | 'difficulty'> };

export function sharedWinView(shared: Shown, words: Words, name?: string | null, isStruck = false): View {
  const { playerId, day, deal, outcome } = shared;
  const title = words.say('title.daily', { day: { day } });
  return {
    content: dotted(
      shareHeading(title, deal, words),
      isStruck ? words.say('share.struck') : resultWords({ playerId, name }, outcome, deal.par, words),
    ),
    rows: [[{ label: words.say('button.playThisDeal'), action: { do: 'daily', day }, style: 'primary' }]],
    isPublic: true,
    about: sharedWinSubject(shared),
  };
}

export const SHARED_WIN_POSTS: PostKind = {
  draw({ play }, post, words) {
    const shared = sharedWinOfPost(play, post);
    if (!shared) return removedShareView(words);
    const { playerId, day } = shared;
    const isStruck = isWinStruck(play, { guildId: post.venueId, day, playerId });
    return sharedWinView(shared, words, nameOf(play, post.venueId, playerId), isStruck);
  },
  remember: rememberPlayerPost,
};
