import { costs, destroys, type Feature, safe } from '../core/index.ts';
import { showing, showingWith } from '../game/index.ts';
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
    retry: destroys(retryFrom),
    replay: costs(showingWith(replayGame)),
  },
  onForget(play) {
    // They are kept by what they show, so one player's cannot be picked out.
    recentReviews(play).clear();
    recentAnimations(play).clear();
    return [];
  },
} satisfies Feature;
