// The cards of a review. They stand at one of its moves, then some way along a better line, then after any moves tried.

import { applyEdit, type Edit, type Line, playedSteps } from '../../../rules/edit.ts';
import { endOf } from '../../../rules/line.ts';
import type { Move } from '../../../rules/move.ts';
import type { Position } from '../../../rules/position.ts';
import { unwrap } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { MOST_MOVES_TRIED } from '../../protocol.ts';
import type { TableMistake } from '../../server/help.ts';
import { type Review, shownReview, startAfresh } from '../core/state.ts';
import { stepsOf } from './game.ts';

/** The moves on the board that are not the game's own. */
export function stepsAside({ better, tried = [] }: Review): Step[] {
  return [...(better?.steps.slice(0, better.at) ?? []), ...tried];
}

/** All the moves on the board. */
export function stepsShown(review: Review): Step[] {
  return [...review.steps.slice(0, review.at), ...stepsAside(review)];
}

export function positionShown(review: Review): Position {
  return endOf(review.steps[0].before, stepsShown(review));
}

/** Whether the board has left the moves that were played. */
export function isAside({ better, tried }: Review): boolean {
  return better !== undefined || tried !== undefined;
}

/** The mistake that was made from the position on the board. */
export function mistakeShown(review: Review): TableMistake | undefined {
  return isAside(review) ? undefined : review.mistakes.find(({ index }) => index === review.at);
}

export function betterMove({ steps }: Review, { index, better }: TableMistake): Move {
  return stepsOf(steps[index].before, better.split(' ')[0])[0].move;
}

/** Changes the open review, and ends all that went with its position. */
export function changeReview(change: (review: Review) => Partial<Review>): void {
  const review = shownReview.value;
  if (!review) return;
  startAfresh(() => {
    shownReview.value = { ...review, ...change(review) };
  });
}

/** Moves must be legal. Returns whether there was room for them. */
export function tryEdits(review: Review, edits: readonly Edit[]): boolean {
  const { better, tried: steps = [] } = review;
  const start = steps[0]?.before ?? positionShown(review);
  const line = edits.reduce<Line>((each, edit) => unwrap(applyEdit(each, edit)), {
    start,
    steps,
    cursor: steps.length,
  });
  if ((better?.at ?? 0) + line.cursor > MOST_MOVES_TRIED) return false;
  changeReview(() => ({
    better: better && { ...better, isPlaying: false },
    tried: line.cursor > 0 ? playedSteps(line) : undefined,
  }));
  return true;
}
