import { formatLine } from '../../../notation/line.ts';
import { isWon, type Position } from '../../../rules/position.ts';
import type { Step } from '../../../rules/step.ts';
import type { Snapshot } from '../../protocol.ts';
import type { TableReview } from '../../server/help.ts';
import { pause } from '../connection/http.ts';
import { Button } from '../core/controls.tsx';
import { sheet, showOnBoard } from '../core/sheet.tsx';
import { type Review, say, shownGame, shownReview, startAfresh } from '../core/state.ts';
import { offerOn, stepsOf } from '../game/game.ts';
import { changeReview, isAside } from '../game/in-review.ts';
import { undo } from '../game/moves.ts';
import { askIfRunAtStake } from '../practice/run.tsx';
import { askForHelp } from './ask.tsx';
import { showLineAt } from './review-line.ts';

function showReview(review: Review): void {
  showOnBoard(() => {
    shownReview.value = review;
  });
}

export function openReview(review: TableReview, start: Position, past?: Snapshot): void {
  showReview({ ...review, steps: stepsOf(start, review.moves), at: review.mistakes[0]?.index ?? 0, past });
}

export async function askForReview(givesUp?: number): Promise<void> {
  const answer = await askForHelp('review', (game) => ({ do: 'review', game, givesUp }));
  if (answer) openReview(answer.review, answer.game.start);
  else askIfRunAtStake(askForReview);
}

export function showReviewAt(at: number): void {
  changeReview(({ steps }) => ({ at: Math.min(Math.max(at, 0), steps.length), better: undefined, tried: undefined }));
}

/** From a line or an idea, to the position that it started from. */
export function returnToReview(): void {
  if (shownReview.value) showReviewAt(shownReview.value.at);
}

/** Along whichever moves the board shows. An idea has none ahead. */
export function stepReview(by: 1 | -1): void {
  const review = shownReview.value;
  if (review?.tried) {
    if (by < 0) undo();
  } else if (review?.better) showLineAt(review.better.at + by);
  else if (review) showReviewAt(review.at + by);
}

export function stepOutOfReview(): void {
  if (shownReview.value && isAside(shownReview.value)) returnToReview();
  else closeReview();
}

export function closeReview(): void {
  if (shownReview.value) startAfresh();
}

/** The line plays by itself, until the viewer steps through it or closes it. */
export async function showReplay(steps: readonly Step[], replay: Review['replay'], moveMs = 700): Promise<void> {
  const isWin = isWon(steps[steps.length - 1].after);
  const movesNeeded = [...steps.keys(), steps.length].reverse().map((count) => (isWin ? count : null));
  const review = { kind: 'won', moves: formatLine(steps), mistakes: [], canRetry: false, offersPuzzle: false } as const;
  showReview({ ...review, movesNeeded, steps, at: 0, replay });
  for (let at = 0; at < steps.length; at++) {
    await pause(moveMs);
    if (shownReview.value?.steps !== steps || shownReview.value.at !== at) return;
    showReviewAt(at + 1);
  }
}

export function ReviewButton() {
  const game = shownGame.value;
  if (!game || !offerOn(game, 'review', game.cursor > 0).isReady) return null;
  const start = () => {
    sheet.value = null;
    void askForReview();
  };
  return <Button press={start}>{say('button.review')}</Button>;
}
