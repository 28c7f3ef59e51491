import type { GameView } from '../../play/game/index.ts';
import type { Replay } from '../../play/help/index.ts';
import type { PuzzleView } from '../../play/puzzle/index.ts';
import type { BoardScene, Notice } from '../../render/scene.ts';
import { movePhrase } from '../../rules/describe.ts';
import { dotted, sentences, type Words } from '../../words/words.ts';
import { button, helpRow, moreButton, offered, restartButton, shareButtons } from '../game/board-buttons.ts';
import { type Board, type BoardKind, boardOf } from '../game/board-mode.ts';
import { boardNotice, question } from '../game/board-note.ts';
import { animated } from '../help/replay.ts';
import type { Call } from '../interactions/call.ts';
import type { Row, View } from '../interactions/view.ts';
import { footnote, HINTED, lines } from '../interactions/words.ts';
import { learnButton } from '../learn/buttons.ts';
import { practiceButton } from '../practice/buttons.ts';
import { nextPuzzleButton, ratingsButton } from './buttons.ts';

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

function lookOf({ state, isHelped, isMissStern }: PuzzleView): { mark: string; tone: Notice['tone'] } {
  if (state === 'missed') return isMissStern ? { mark: '❌', tone: 'bad' } : { mark: '🌱', tone: 'info' };
  return isHelped ? { mark: HINTED, tone: 'info' } : { mark: '✅', tone: 'good' };
}

/** What to do, or how it ended and why. */
function puzzleNote(puzzle: PuzzleView, words: Words): string {
  const { verdict, note } = puzzle;
  return dotted(verdict && sentences(lookOf(puzzle).mark, `**${words.tell(verdict)}**`), words.tell(note));
}

function puzzleNotice(board: Board): Notice {
  const { game, mode, words } = board;
  if (mode.name === 'consent') return { text: words.say('picture.notice.hintIsAMiss'), tone: 'warning' };
  const asked = question(board) && boardNotice(board);
  if (asked) return asked;
  const puzzle = puzzleIn(game);
  const { verdict, goalLeft, rating, change } = puzzle;
  if (!verdict) return { text: words.tell(goalLeft), tone: 'info' };
  const isGentleMiss = puzzle.state === 'missed' && !puzzle.isMissStern;
  const more = isGentleMiss ? words.say('picture.notice.tryAgain') : change !== null && words.tell(rating);
  return { text: dotted(words.tell(verdict), more), tone: lookOf(puzzle).tone };
}

/** A phone scrolls the text away, so a warm-up's picture says what the task means. */
function puzzleScene({ game, words }: Board, usual: BoardScene): BoardScene {
  const { isWarmUp, title, note } = puzzleIn(game);
  if (!isWarmUp) return usual;
  const heading = dotted(words.tell(title), words.say('puzzle.terms.warmUp'));
  return { ...usual, caption: { heading, text: words.tell(note) } };
}

const showButtons = (board: Board) =>
  offered(board.game.actions.answer, button(board, 'button.showAnswer', { do: 'answer' }));

/** Next puzzle is at the foot, so that a second tap lands on Type and never on a card. */
function puzzleOverRows(board: Board): Row[] {
  const next = nextPuzzleButton(board.words);
  if (puzzleIn(board.game).state === 'solved') return [[...shareButtons(board), moreButton(board)], [next]];
  return [
    [
      ...showButtons(board),
      ...(puzzleIn(board.game).suggestsLessons ? [learnButton(board.words)] : []),
      moreButton(board),
    ],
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
    return lines(
      puzzleHeading(board, puzzle),
      note,
      question(board) ?? puzzleNote(puzzle, board.words),
      puzzle.suggestsLessons && footnote(board.words.say('puzzle.tryLessons')),
    );
  },
  notice: puzzleNotice,
  scene: puzzleScene,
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
