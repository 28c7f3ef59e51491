import type { Actor, Play } from '../core/context.ts';
import type { GameRef } from '../game/game.ts';
import { chosenPuzzle, nextPuzzle, openOrNextPuzzle, puzzleOfTheDay } from './open.ts';
import { animateAnswer, puzzleFromReview, revealAnswer } from './study.ts';

/** Moves, hints, Retry and Share are the commands of any other game. */
export const PUZZLE_COMMANDS = {
  puzzle: (play: Play, actor: Actor, _: object) => openOrNextPuzzle(play, actor),
  nextPuzzle: (play: Play, actor: Actor, _: object) => nextPuzzle(play, actor),
  sharedPuzzle: (play: Play, actor: Actor, { id }: { id: number }) => chosenPuzzle(play, actor, id),
  dayPuzzle: (play: Play, actor: Actor, { day }: { day: string }) => puzzleOfTheDay(play, actor, day),
  reviewPuzzle: (play: Play, actor: Actor, { game }: { game: GameRef }) => puzzleFromReview(play, actor, game),
  answer: (play: Play, actor: Actor, { game }: { game: GameRef }) => revealAnswer(play, actor, game),
  animateAnswer: (play: Play, actor: Actor, { game }: { game: GameRef }) => animateAnswer(play, actor, game),
};
