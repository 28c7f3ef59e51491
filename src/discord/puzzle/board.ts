import type { Play } from '../../play/core/context.ts';
import type { PuzzleProgress } from '../../play/game/view.ts';
import type { Notice } from '../../render/scene.ts';
import type { Words } from '../../words/words.ts';
import { button, moreButton, restartButton, shareButton } from '../game/board-buttons.ts';
import { type Board, wordsOf } from '../game/board-mode.ts';
import { practiceButton } from '../game/offers.ts';
import type { Row } from '../interactions/view.ts';
import { dotted, footnote, lines, sentences } from '../interactions/words.ts';
import { tableButtons } from '../player/table-button.ts';
import { nextPuzzleButton, ratingsButton } from './buttons.ts';

// What a puzzle changes on a board. Nothing here deals, so the practice game stays where it is.

const VERDICTS = {
  solved: { name: 'puzzle.solved', mark: '✅', notice: 'picture.notice.solved', tone: 'good' },
  missed: { name: 'puzzle.missed', mark: '❌', notice: 'picture.notice.missed', tone: 'bad' },
} as const;

export function puzzleHeading({ game }: Board, puzzle: PuzzleProgress, words: Words): string {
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
export function puzzleNote({ state, note }: PuzzleProgress, words: Words): string {
  if (state === 'open') return words.tell(note);
  const { name, mark } = VERDICTS[state];
  return dotted(sentences(mark, `**${words.say(name)}**`), words.tell(note));
}

export function puzzleNotice(
  { state, goalLeft, rating }: Pick<PuzzleProgress, 'state' | 'goalLeft' | 'rating'>,
  words: Words,
): Notice {
  if (state === 'open') return { text: words.tell(goalLeft), tone: 'info' };
  const { notice, tone } = VERDICTS[state];
  return { text: dotted(words.say(notice), words.tell(rating)), tone };
}

const showButton = (board: Board, disabled = false) =>
  button(board, 'button.showAnswer', { do: 'answer' }, { disabled });

/** Next puzzle is at the foot, so that a second tap lands on Type and never on a card. */
export function puzzleOverRows(board: Board, { state }: PuzzleProgress): Row[] {
  const next = nextPuzzleButton(wordsOf(board));
  if (state === 'solved') return [[shareButton(board), moreButton(board)], [next]];
  return [
    [showButton(board), moreButton(board)],
    [next, button(board, 'button.retryPuzzle', { do: 'restart' })],
  ];
}

export function puzzleMoreRows(play: Play, board: Board, { firstTry, mayMoveOn }: PuzzleProgress): Row[] {
  const words = wordsOf(board);
  return [
    [
      restartButton(board),
      { ...nextPuzzleButton(words), style: undefined, disabled: !mayMoveOn },
      practiceButton(words),
    ],
    [showButton(board, firstTry === null), ratingsButton(words)],
    [{ label: words.say('button.help'), action: { do: 'help' } }, ...tableButtons(play, 'puzzle', words)],
  ];
}
