import { costs, destroys, type Feature, safe } from '../core/index.ts';
import { showing, showingWith } from '../game/index.ts';
import { eraseRows } from '../player/index.ts';
import { animateBetterLine, betterLine, judgeIdea } from './after-review.ts';
import { backToWinnable, giveHint, repeatHint } from './hints.ts';
import { recentAnimations, replayGame } from './replay.ts';
import { recentReviews, retryFrom, reviewGame } from './review.ts';

/** Each command may show something that the solver knows. */
export const HELP = {
  commands: {
    hint: costs(showingWith(giveHint)),
    hintAgain: safe(showingWith(repeatHint)),
    backToWinnable: costs(showing(backToWinnable)),
    review: costs(showingWith(reviewGame)),
    betterLine: safe(showingWith(betterLine)),
    animateBetterLine: safe(showingWith(animateBetterLine)),
    judgeIdea: safe(judgeIdea),
    retry: destroys(retryFrom),
    replay: costs(showingWith(replayGame)),
  },
  eraseSome: (play, playerId) =>
    eraseRows(
      play,
      playerId,
      'SELECT deal_id FROM help_seen WHERE player_id = @playerId AND at < @settledAt',
      'DELETE FROM help_seen WHERE player_id = @playerId AND deal_id = @key',
    ),
  onForget(play) {
    // They are kept by what they show, so one player's cannot be picked out.
    recentReviews(play).clear();
    recentAnimations(play).clear();
    return [];
  },
} satisfies Feature;
