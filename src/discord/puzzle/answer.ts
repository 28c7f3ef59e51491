import type { GameView } from '../../play/game/index.ts';
import type { Replay } from '../../play/help/index.ts';
import { movePhrase } from '../../rules/describe.ts';
import { boardOf } from '../game/board-mode.ts';
import { animated } from '../help/replay.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { puzzleHeading, puzzleIn, puzzleNote, puzzleOverRows } from './board.ts';

/** It takes the board's place, so the way on stays under the thumb. */
export function answerView(call: Call, answer: Replay & { game: GameView }): View {
  const board = boardOf(call, answer.game);
  const { words } = board;
  const puzzle = puzzleIn(answer.game);
  const [{ before, move }] = answer.steps;
  return {
    ...animated(
      answer,
      words,
      puzzleHeading(board, puzzle),
      puzzle.state !== 'open' && puzzleNote(puzzle, words),
      words.say('puzzle.answer', { move: movePhrase(before, move) }),
    ),
    rows: puzzleOverRows(board),
  };
}
