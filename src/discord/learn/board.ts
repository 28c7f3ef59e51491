import type { GameView } from '../../play/game/index.ts';
import type { LessonView } from '../../play/learn/index.ts';
import { boardScene } from '../../render/board-scene.ts';
import type { BoardScene, Notice } from '../../render/scene.ts';
import { dotted, type Part, sentences } from '../../words/words.ts';
import { helpRow, moreButton, restartButton, reviewButton, undoButton } from '../game/board-buttons.ts';
import type { Board, BoardKind } from '../game/board-mode.ts';
import { boardNote, boardNotice, lastMoveNote } from '../game/board-note.ts';
import type { Button, Row } from '../interactions/view.ts';
import { lines } from '../interactions/words.ts';
import { practiceButton } from '../practice/buttons.ts';
import { easyGameButton, lessonsButton, nextLessonButton } from './buttons.ts';

const ENDINGS = {
  done: { mark: '✅', says: 'learn.done', tone: 'good' },
  wrong: { mark: '❌', says: 'learn.wrongTurn', tone: 'bad' },
} as const;

function lessonIn({ id, lesson }: GameView): LessonView {
  if (!lesson) throw new Error(`Game ${id} is not a lesson`);
  return lesson;
}

/** The first lesson may be the first board that its player has seen. */
function taskOf({ game, words }: Board): string {
  const { number, goal } = lessonIn(game);
  return sentences(words.tell(goal), number === 1 && words.say('learn.howToMove'));
}

function movesLeftOf({ game, words }: Board): Part {
  const { movesLeft } = lessonIn(game);
  return movesLeft !== null && words.say('learn.movesLeft', { count: movesLeft });
}

function lessonText(board: Board, note?: string): string {
  const { game, mode, words } = board;
  const lesson = lessonIn(game);
  const moves = words.say('label.moves', { moves: game.cursor });
  const heading = dotted(`**${words.tell(game.title)}**`, words.tell(lesson.title), moves, movesLeftOf(board));
  if (lesson.state === 'open') {
    const isTold = lesson.number === 1 && game.cursor === 0 && mode.name === 'usual';
    return lines(heading, taskOf(board), note, !isTold && boardNote(board, boardScene(board.position).leaving));
  }
  const { mark, says } = ENDINGS[lesson.state];
  return lines(
    heading,
    note,
    lastMoveNote(board),
    `${mark} **${words.say(says)}**`,
    lesson.note && words.tell(lesson.note),
    lesson.state === 'done' && lesson.next === null && words.say('learn.allDone'),
  );
}

function lessonNotice(board: Board): Notice | undefined {
  const { state } = lessonIn(board.game);
  if (state === 'open') return boardNotice(board);
  return { text: board.words.say(ENDINGS[state].says), tone: ENDINGS[state].tone };
}

/** A phone scrolls the text away, so the picture repeats it. Once it is under way, the whole deal looks like any game. */
function lessonScene(board: Board, usual: BoardScene): BoardScene {
  const { game, words } = board;
  const { title, note, marks, state, isWholeDeal } = lessonIn(game);
  if (isWholeDeal && state === 'open' && game.cursor > 0) return usual;
  const heading = dotted(words.tell(game.title), words.tell(title), movesLeftOf(board));
  const caption = { heading, text: note ? words.tell(note) : taskOf(board) };
  return { ...usual, caption, marked: marks, needed: isWholeDeal ? usual.needed : [] };
}

const retryButton = (board: Board): Button => ({
  ...restartButton(board),
  label: board.words.say('button.retryPuzzle'),
});

function onwardButtons({ game, words }: Board): Button[] {
  const { next, number, count } = lessonIn(game);
  if (next === null) return [{ ...easyGameButton(words), style: 'primary' }];
  return [nextLessonButton(next, words), ...(number === count ? [easyGameButton(words)] : [])];
}

/** Only the whole deal is long enough for one. */
const reviewButtons = (board: Board) => (lessonIn(board.game).isWholeDeal ? [reviewButton(board)] : []);

/** More is at the foot, where a second tap on Play hint lands. */
function endRows(board: Board): Row[] | null {
  const { state } = lessonIn(board.game);
  if (state === 'open') return null;
  const onward: Button[] =
    state === 'done' ? onwardButtons(board) : [{ ...retryButton(board), style: 'primary' }, undoButton(board)];
  return [onward, [moreButton(board), lessonsButton(board.words), ...reviewButtons(board)]];
}

export const LESSON_BOARD: BoardKind = {
  text: lessonText,
  notice: lessonNotice,
  scene: lessonScene,
  finalRows: endRows,
  moreRows: (board) => [
    [restartButton(board), practiceButton(board.words)],
    [lessonsButton(board.words), ...reviewButtons(board)],
    helpRow(board),
  ],
  deadEndRow: (board) => [retryButton(board), ...reviewButtons(board), moreButton(board)],
};
