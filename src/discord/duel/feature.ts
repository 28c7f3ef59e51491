import { DUEL_POST, DUEL_RESULT_POST, DuelIsOpen, type Seat } from '../../play/duel/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import type { FeaturePosts } from '../posts/poster.ts';
import { DUEL_BOARD } from './board.ts';
import { openDuelButtons } from './buttons.ts';
import { duelPostView, resultPostView } from './duel-view.ts';
import { runDuelAction, showDuelReplay } from './presses.ts';
import { postOwedResults, postResult } from './result-post.ts';

/** The command behind each step. */
const STEPS = {
  play: 'playDuel',
  decline: 'declineDuel',
  withdraw: 'declineDuel',
  result: null,
  rematch: 'invite',
  /** It only asks. */
  giveUp: null,
  reallyGiveUp: 'giveUpDuel',
  playOn: 'playDuel',
} as const;

interface DuelActions {
  duel: { step: keyof typeof STEPS; id: number };
  duelReplay: { id: number; seat: Seat };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends DuelActions {}
}

const presses: Presses<DuelActions> = {
  duel: { leadsTo: ({ step }) => STEPS[step], run: runDuelAction },
  duelReplay: { leadsTo: 'replayDuel', run: showDuelReplay },
};

const remedy = phrase('forget.pressOnDuel');

const posts: FeaturePosts = {
  kinds: {
    [DUEL_POST]: {
      draw: (poster, post, words) => duelPostView(poster, post, Number(post.key), words),
      isPacedWhenOld: true,
      remedy,
    },
    [DUEL_RESULT_POST]: { draw: (poster, post, words) => resultPostView(poster, Number(post.key), words), remedy },
  },
  createTick: (poster) => () => postOwedResults(poster),
  onChange: (poster, change) => (change.kind === 'duelEnded' ? postResult(poster, change.duelId) : null),
  onToken: postOwedResults,
};

export const DISCORD_DUEL: DiscordFeature = {
  presses,
  boards: { duel: DUEL_BOARD },
  posts,
  answerRefusal: (call, refusal) =>
    refusal instanceof DuelIsOpen ? replyToRefusal(call, refusal, [openDuelButtons(refusal.duel, call.words)]) : null,
};
