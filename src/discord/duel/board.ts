import { dotted } from '../../words/words.ts';
import { contestWinRows, helpRow, moreButton, offered, restartButton, studyButtons } from '../game/board-buttons.ts';
import type { Board, BoardKind } from '../game/board-mode.ts';
import type { Button } from '../interactions/view.ts';
import { moment } from '../interactions/words.ts';
import { myGamesButton, practiceButton } from '../practice/buttons.ts';
import { duelButton } from './buttons.ts';

/** The duel's message is soon out of sight, so each board says how the duel stands. */
function status({ game: { duel }, words }: Board): string | null {
  if (!duel) return null;
  const { standing, opponentsProgress: progress, endsAt } = duel;
  return dotted(
    words.tell(standing),
    progress && words.say('duel.opponent', { progress }),
    endsAt !== null && words.say('race.ends', { fromNow: moment(endsAt, 'R') }),
  );
}

function stepButtons({ game: { duel }, words }: Board, step: 'result' | 'giveUp'): Button[] {
  return duel?.id ? [duelButton(duel.id, step, words)] : [];
}

/** Nothing here deals, so the practice game stays where it is. */
export const DUEL_BOARD: BoardKind = {
  status,
  finalRows: (board) => contestWinRows(board, stepButtons(board, 'result')),
  moreRows(board) {
    const { game, words } = board;
    const { giveUp, review, turnTo } = game.actions;
    return [
      [restartButton(board), ...(giveUp ? stepButtons(board, 'giveUp') : []), practiceButton(words)],
      [
        ...stepButtons(board, 'result'),
        ...(review.whyNot ? offered(turnTo, myGamesButton(words)) : studyButtons(board)),
      ],
      helpRow(board),
    ];
  },
  deadEndRow: (board) => [restartButton(board), moreButton(board)],
};
