import { destroys, type Feature } from '../core/index.ts';
import { showing, showingWith } from '../game/index.ts';
import { markPosts } from '../posts/index.ts';
import { PUZZLE_KIND } from './kind.ts';
import { chosenPuzzle, nextPuzzle, openOrNextPuzzle, puzzleOfTheDay } from './open.ts';
import { markPuzzlersNaming, PUZZLERS_SUBJECT } from './standings.ts';
import { animateAnswer, puzzleFromReview, revealAnswer } from './study.ts';

/** Moves, hints, Retry and Share are the commands of any other game. */
export const PUZZLE = {
  kinds: { puzzle: PUZZLE_KIND },
  commands: {
    puzzle: destroys(showing(openOrNextPuzzle)),
    nextPuzzle: destroys(showing(nextPuzzle)),
    sharedPuzzle: destroys(showing((play, actor, { id }: { id: number }) => chosenPuzzle(play, actor, id))),
    dayPuzzle: destroys(showing(puzzleOfTheDay)),
    reviewPuzzle: destroys(showing(puzzleFromReview)),
    // These two would spoil a Retry.
    answer: destroys(showingWith(revealAnswer)),
    animateAnswer: destroys(showingWith(animateAnswer)),
  },
  onHidden: (play, venueId) => markPosts(play, { ...PUZZLERS_SUBJECT, venueId }),
  markPostsNaming: markPuzzlersNaming,
} satisfies Feature;
