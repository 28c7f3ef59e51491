import { button, moreButton, shareButtons, undoButton } from '../game/board-buttons.ts';
import type { BoardKind } from '../game/board-mode.ts';
import { PRACTICE_BOARD, practiceMoreRows } from '../practice/board.ts';
import { newGameButton } from '../practice/buttons.ts';
import { standingsButton } from './buttons.ts';
import { shareInThread } from './posting/threads.ts';
import { sharedWinView } from './season/shared-win.ts';

export const DAILY_BOARD: BoardKind = {
  ...PRACTICE_BOARD,
  shareInThread,
  shareView: (game, words, name, outcome) =>
    sharedWinView({ playerId: game.playerId, day: String(game.day), deal: game, outcome }, words, name),
  finalRows(board) {
    const { daily, state } = board.game;
    if (!daily || state !== 'won') return null;
    const { words } = board;
    return [
      [standingsButton({ span: 'day', day: daily.day }, words), moreButton(board), undoButton(board)],
      [
        // Where this row is not the last, its right end lies on the next board's Hint.
        newGameButton(words),
        button(board, 'button.tryShorter', { do: 'restart' }, { disabled: !daily.mayImprove }),
        ...shareButtons(board, { style: 'primary' }),
      ],
    ];
  },
  // A win stays shareable while its player tries for a shorter line.
  moreRows: (board) => practiceMoreRows(board, shareButtons(board)),
};
