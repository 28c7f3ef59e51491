import { DECK } from '../../rules/card.ts';
import { dotted, sentences } from '../../words/words.ts';
import { contestWinRows, helpRow, restartButton, studyButtons } from '../game/board-buttons.ts';
import type { Board, BoardKind } from '../game/board-mode.ts';
import type { Button } from '../interactions/view.ts';
import { moment } from '../interactions/words.ts';
import { practiceButton } from '../practice/buttons.ts';
import { raceButton } from './buttons.ts';

/** The race's message is soon out of sight, so each board says how the race stands. */
function status({ game: { race }, words }: Board): string | null {
  if (!race) return null;
  const { rank, finishMs, isOver, bestRival } = race;
  const result = race.result && words.tell(race.result);
  const ends = !isOver && words.say('race.ends', { fromNow: moment(race.endsAt, 'R') });
  if (finishMs !== null) return sentences(result, ends);
  const place = words.say('race.place', { rank, count: race.racers });
  if (result) return dotted(isOver && race.isPlaced && place, result);
  return dotted(place, bestRival !== null && words.say('race.bestRival', { home: bestRival, deck: DECK.length }), ends);
}

function stepButtons({ game: { race }, words }: Board, step: 'standings' | 'giveUp'): Button[] {
  return race ? [raceButton(race, step, words)] : [];
}

/** Nothing here deals, so the practice game stays where it is. */
export const RACE_BOARD: BoardKind = {
  status,
  finalRows: (board) => contestWinRows(board, stepButtons(board, 'standings')),
  moreRows(board) {
    const { actions } = board.game;
    return [
      [restartButton(board), ...(actions.giveUp ? stepButtons(board, 'giveUp') : []), practiceButton(board.words)],
      [...stepButtons(board, 'standings'), ...(actions.review.whyNot ? [] : studyButtons(board))],
      helpRow(board),
    ];
  },
  deadEndRow: (board) => [restartButton(board), ...stepButtons(board, 'standings')],
};
