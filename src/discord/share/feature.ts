import { CHALLENGE_POST, challengeBoard, challengeOfPost } from '../../play/share/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { type OnGame, refOf } from '../interactions/actions.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import type { FeaturePosts } from '../posts/poster.ts';
import { shareWin } from './share.ts';
import { challengeView } from './share-view.ts';

interface ShareActions {
  share: OnGame;
  results: { deal: number; shared: number | null };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends ShareActions {}
}

const presses: Presses<ShareActions> = {
  share: { leadsTo: 'share', run: (call, { game }) => shareWin(call, refOf(game)) },
  results: {
    leadsTo: null,
    run({ play, actor, respond, publicWords }, { deal, shared }) {
      const board = challengeBoard(play, { venueId: actor.venueId, dealId: deal, gameId: shared });
      return respond.show(challengeView(board, publicWords));
    },
  },
};

const posts: FeaturePosts = {
  kinds: {
    [CHALLENGE_POST]: {
      draw: ({ play }, post, words) => challengeView(challengeBoard(play, challengeOfPost(play, post)), words),
      remedy: phrase('forget.pressRefresh'),
    },
  },
};

export const DISCORD_SHARE: DiscordFeature = { presses, posts };
