import type { GameView } from '../../play/game/index.ts';
import type { Replay } from '../../play/help/index.ts';
import type { PuzzleView } from '../../play/puzzle/index.ts';
import type { Notice } from '../../render/scene.ts';
import { movePhrase } from '../../rules/describe.ts';
import { dotted, type Words } from '../../words/words.ts';
import { button, helpRow, moreButton, offered, restartButton, shareButtons } from '../game/board-buttons.ts';
import { type Board, type BoardKind, boardOf } from '../game/board-mode.ts';
import { boardNotice, question } from '../game/board-note.ts';
import { animated } from '../help/replay.ts';
import type { Call } from '../interactions/call.ts';
import type { Row, View } from '../interactions/view.ts';
import { footnote, lines, sentences } from '../interactions/words.ts';
import { practiceButton } from '../practice/buttons.ts';
import { nextPuzzleButton, ratingsButton } from './buttons.ts';

const VERDICTS = {
  solved: { name: 'puzzle.solved', mark: '✅', notice: 'picture.notice.solved', tone: 'good' },
  missed: { name: 'puzzle.missed', mark: '❌', notice: 'picture.notice.missed', tone: 'bad' },
} as const;

function puzzleHeading({ game, words }: Board, puzzle: PuzzleView): string {
  const { title, goal, rating, terms, difficulty, isProvisional } = puzzle;
  return lines(
    dotted(
      `**${words.tell(title)}**`,
      words.tell(goal),
      words.say('label.moves', { moves: game.cursor }),
      words.tell(rating),
    ),
    footnote(
      dotted(
        terms && words.tell(terms),
        difficulty !== null && words.say('puzzle.difficulty', { rating: String(difficulty) }),
        isProvisional && puzzle.change !== null && words.say('puzzle.provisional'),
      ),
    ),
  );
}

/** What to do, or how it ended and why. */
function puzzleNote({ state, note }: PuzzleView, words: Words): string {
  if (state === 'open') return words.tell(note);
  const { name, mark } = VERDICTS[state];
  return dotted(sentences(mark, `**${words.say(name)}**`), words.tell(note));
}

export function puzzleNotice(
  { state, goalLeft, rating }: Pick<PuzzleView, 'state' | 'goalLeft' | 'rating'>,
  words: Words,
): Notice {
  if (state === 'open') return { text: words.tell(goalLeft), tone: 'info' };
  const { notice, tone } = VERDICTS[state];
  return { text: dotted(words.say(notice), words.tell(rating)), tone };
}

const showButtons = (board: Board) =>
  offered(board.game.actions.answer, button(board, 'button.showAnswer', { do: 'answer' }));

/** Next puzzle is at the foot, so that a second tap lands on Type and never on a card. */
function puzzleOverRows(board: Board): Row[] {
  const next = nextPuzzleButton(board.words);
  if (puzzleIn(board.game).state === 'solved') return [[...shareButtons(board), moreButton(board)], [next]];
  return [
    [...showButtons(board), moreButton(board)],
    [next, button(board, 'button.retryPuzzle', { do: 'restart' })],
  ];
}

export function puzzleIn({ id, puzzle }: GameView): PuzzleView {
  if (!puzzle) throw new Error(`Game ${id} is not a puzzle`);
  return puzzle;
}

/** Nothing here deals, so the practice game stays where it is. */
export const PUZZLE_BOARD: BoardKind = {
  text(board, note) {
    const puzzle = puzzleIn(board.game);
    return lines(puzzleHeading(board, puzzle), note, question(board) ?? puzzleNote(puzzle, board.words));
  },
  notice: (board) => (question(board) && boardNotice(board)) || puzzleNotice(puzzleIn(board.game), board.words),
  finalRows: (board) => (puzzleIn(board.game).state === 'open' ? null : puzzleOverRows(board)),
  moreRows(board) {
    const { game, words } = board;
    const next = offered(game.actions.nextPuzzle, { ...nextPuzzleButton(words), style: undefined });
    return [
      [restartButton(board), ...next, practiceButton(words)],
      [...showButtons(board), ratingsButton(words)],
      helpRow(board),
    ];
  },
  deadEndRow: (board) => [restartButton(board), moreButton(board)],
};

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
