import { formatLine } from '../../notation/line.ts';
import type { GameView } from '../../play/game/index.ts';
import type { LineReview } from '../../play/help/index.ts';
import { offersPuzzle } from '../../play/puzzle/index.ts';
import { playedSteps } from '../../rules/edit.ts';
import type { TableReview } from '../protocol.ts';

function lessonsIn({ finding }: LineReview): TableReview['lessons'] {
  if ('costliest' in finding) return finding.costliest.map(({ index, better, cost }) => ({ index, better, cost }));
  const winnable = 'lastWinnable' in finding ? finding.lastWinnable : null;
  return winnable ? [{ index: winnable.played, better: winnable.moves[0], cost: null }] : [];
}

/** Keeps back the rest of the solver's line: the page gets the better moves that the buttons show, and no more. */
export function tableReview(game: GameView, review: LineReview): TableReview {
  return {
    kind: review.finding.kind,
    moves: formatLine(playedSteps(game)),
    movesNeeded: review.movesNeeded,
    lessons: lessonsIn(review),
    canRetry: game.actions.retry !== undefined,
    offersPuzzle: offersPuzzle(game, review),
  };
}
