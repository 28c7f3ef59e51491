import {
  button,
  helpRow,
  moreButton,
  offered,
  replayButton,
  restartButton,
  reviewButton,
  shareButtons,
  undoButton,
} from '../game/board-buttons.ts';
import type { Board, BoardKind } from '../game/board-mode.ts';
import type { Button, Row } from '../interactions/view.ts';
import { myGamesButton } from './buttons.ts';

// Whatever deals, restarts or costs shares one row, which second-tap.ts can move.

/** What four labels may add up to on a phone. Counting bytes makes wider scripts count for more. */
const FOUR_LABELS_BYTES = 26;

function fitsOneRow(buttons: readonly Button[]): boolean {
  return Buffer.byteLength(buttons.map(({ label }) => label).join('')) <= FOUR_LABELS_BYTES;
}

const newButtons = (board: Board) =>
  offered(board.game.actions.next, button(board, 'button.new', { do: 'next', isAny: true }));
const takeBackButtons = (board: Board) =>
  offered(board.game.actions.takeBack, button(board, 'button.takeBack', { do: 'takeBack' }));

/** `beside` goes next to Review. */
export function practiceMoreRows(board: Board, beside: readonly Button[] = []): Row[] {
  const games = offered(board.game.actions.turnTo, myGamesButton(board.words));
  return [
    [restartButton(board), ...newButtons(board), ...takeBackButtons(board)],
    [reviewButton(board), ...beside, ...games],
    helpRow(board),
  ];
}

export const PRACTICE_BOARD: BoardKind = {
  finalRows(board) {
    if (board.game.state !== 'won') return null;
    const stay = [moreButton(board), undoButton(board)];
    const next = button(board, 'button.nextDeal', { do: 'next' }, { style: 'primary' });
    const replay = replayButton(board);
    const onward = [next, ...shareButtons(board), reviewButton(board)];
    return fitsOneRow([...onward, replay]) ? [stay, [...onward, replay]] : [[...stay, replay], onward];
  },
  moreRows: practiceMoreRows,
  deadEndRow(board) {
    const review = board.game.actions.review.isReady ? [reviewButton(board)] : [];
    // An import can be a dead end from the start, and then this row is the only way back to the game that it replaced.
    const takeBack = board.game.cursor === 0 ? takeBackButtons(board) : [];
    // A phone has no room for Review beside it, and there is no move to review.
    return [restartButton(board), ...(takeBack.length > 0 ? [] : review), ...newButtons(board), ...takeBack];
  },
};
