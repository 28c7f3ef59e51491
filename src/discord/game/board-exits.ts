import type { Play } from '../../play/core/context.ts';
import { attemptDay, phaseOf } from '../../play/daily/phase.ts';
import type { Game } from '../../play/game/game.ts';
import { allows, kindOf } from '../../play/game/kind.ts';
import { helpWarning } from '../../play/help/record.ts';
import { canTakeBack } from '../../play/practice/practice.ts';
import { earlierGameIds } from '../../play/practice/unfinished.ts';
import { placeInRace } from '../../play/race/report.ts';
import { isStandard } from '../../rules/ruleset.ts';
import type { Button, Row } from '../interactions/view.ts';
import { tableButtons } from '../player/table-button.ts';
import { puzzleMoreRows } from '../puzzle/board.ts';
import { raceDeadEndRow, raceMoreRows, raceWinRows } from '../race/board.ts';
import { button, moreButton, newButton, restartButton, shareButton, undoButton } from './board-buttons.ts';
import { type Board, wordsOf } from './board-mode.ts';

// The rows that lead away from the position. Whatever deals or restarts shares one row, which second-tap.ts can move.

export function canReview(play: Play, game: Game): boolean {
  return game.cursor > 0 && allows(play, game, 'review');
}

/** What Review would cost, on a board that has that button. */
export function reviewWarning(play: Play, board: Board): string | null {
  const { game, mode, state } = board;
  const hasOwnRow = state === 'won' ? attemptDay(game) === null : state === 'dead end' && mode.name !== 'hint';
  const warning = (hasOwnRow || mode.name === 'more') && canReview(play, game) && helpWarning(play, game);
  return warning ? wordsOf(board).tell(warning) : null;
}

function reviewButton(play: Play, board: Board): Button {
  return button(board, 'button.review', { do: 'review' }, { disabled: !canReview(play, board.game) });
}

function takeBackButtons(play: Play, board: Board): Button[] {
  return canTakeBack(play, board.game) ? [button(board, 'button.takeBack', { do: 'takeBack' })] : [];
}

/** What four labels may add up to on a phone. Counting bytes makes wider scripts count for more. */
const FOUR_LABELS_BYTES = 26;

function fitsOneRow(buttons: readonly Button[]): boolean {
  return Buffer.byteLength(buttons.map(({ label }) => label).join('')) <= FOUR_LABELS_BYTES;
}

/** All that a won game needs: the columns, the cells, Redo, Pick and Hint are dead. */
export function winRows(play: Play, board: Board): Row[] {
  const place = placeInRace(play, board.game);
  if (place) return raceWinRows(board, place);
  const words = wordsOf(board);
  const day = attemptDay(board.game);
  const stay = [moreButton(board), undoButton(board)];
  if (day === null) {
    const next = button(board, 'button.nextDeal', { do: 'next' }, { style: 'primary' });
    const replay = button(board, 'button.replay', { do: 'replay', whose: 'mine' });
    const onward = [next, shareButton(board), reviewButton(play, board)];
    return fitsOneRow([...onward, replay]) ? [stay, [...onward, replay]] : [[...stay, replay], onward];
  }
  return [
    [{ label: words.say('button.standings'), action: { do: 'standings', span: 'day', day } }, ...stay],
    [
      button(board, 'button.tryShorter', { do: 'restart' }, { disabled: phaseOf(play, day) !== 'open' }),
      shareButton(board, { style: 'primary' }),
      { label: words.say('button.newGame'), action: { do: 'new' } },
    ],
  ];
}

export function deadEndRow(play: Play, board: Board): Button[] {
  const place = placeInRace(play, board.game);
  if (place) return raceDeadEndRow(board, place);
  const { game } = board;
  const review = canReview(play, game) ? [reviewButton(play, board)] : [];
  // An import can be a dead end from the start, and then this row is the only way back to the game that it replaced.
  const takeBack = game.cursor === 0 ? takeBackButtons(play, board) : [];
  return [restartButton(board), ...review, newButton(board), ...takeBack];
}

/** They take the place of the cells and columns, as far as can be from the finger that pressed More. */
export function moreRows(play: Play, board: Board): Row[] {
  if (board.puzzle) return puzzleMoreRows(play, board, board.puzzle);
  const place = placeInRace(play, board.game);
  if (place) return raceMoreRows(play, board, place);
  const { game, position } = board;
  const words = wordsOf(board);
  // A daily win stays shareable while its player tries for a shorter line.
  const share = game.kind === 'daily' && game.best ? [shareButton(board)] : [];
  const rules = isStandard(position.ruleset) ? undefined : position.ruleset;
  const games: Button[] =
    earlierGameIds(play, game.playerId).length > 0
      ? [{ label: words.say('button.games'), action: { do: 'games' } }]
      : [];
  return [
    [restartButton(board), newButton(board), ...takeBackButtons(play, board)],
    [reviewButton(play, board), ...share, ...games],
    [
      { label: words.say('button.help'), action: { do: 'help', ...rules } },
      ...tableButtons(play, kindOf(game).slot, words),
    ],
  ];
}
