import type { Replay } from '../../play/coach.ts';
import type { Game } from '../../play/game.ts';
import { progressOf } from '../../play/puzzle/progress.ts';
import { movePhrase } from '../../rules/describe.ts';
import type { Call } from '../call.ts';
import type { View } from '../view.ts';
import { boardOf } from './board-mode.ts';
import { puzzleHeading, puzzleNote, puzzleOverRows } from './board-puzzle.ts';
import { animated } from './replay.ts';

/** It takes the board's place, so the way on stays under the thumb. */
export function answerView(call: Call, answer: Replay & { game: Game }): View {
  const board = boardOf(call, answer.game);
  const { words } = board;
  const puzzle = progressOf(call.play, answer.game);
  const [{ before, move }] = answer.steps;
  return {
    ...animated(
      answer,
      words,
      puzzleHeading(board, puzzle, words),
      puzzle.state !== 'open' && puzzleNote(puzzle, words),
      words.say('puzzle.answer', { move: movePhrase(before, move) }),
    ),
    rows: puzzleOverRows(board, puzzle),
  };
}
