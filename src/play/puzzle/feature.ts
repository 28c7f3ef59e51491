import { destroys, type Feature } from '../core/index.ts';
import { showing, showingWith } from '../game/index.ts';
import { markLaddersNaming } from '../player/index.ts';
import { markPosts } from '../posts/index.ts';
import { PUZZLE_KIND } from './kind.ts';
import { chosenPuzzle, nextPuzzle, openOrNextPuzzle, puzzleOfTheDay } from './open.ts';
import { carrySeenPuzzles } from './puzzles.ts';
import { PUZZLE_LADDER } from './standings.ts';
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
  onRestore: ({ db }, live) => live && carrySeenPuzzles(db, live),
  onHidden: (play, venueId) => markPosts(play, { ...PUZZLE_LADDER.subject, venueId }),
  markPostsNaming: (play, playerId) => markLaddersNaming(play, PUZZLE_LADDER, playerId),
} satisfies Feature;
