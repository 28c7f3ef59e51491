import type { Play } from '../../play/core/context.ts';
import { attemptDay, closeOf, GRACE_MS } from '../../play/daily/phase.ts';
import { type Game, lastStep } from '../../play/game/game.ts';
import { boardScene, pickedScene } from '../../play/game/scene.ts';
import { gameTitle, type PuzzleProgress } from '../../play/game/view.ts';
import { whyAssisted } from '../../play/help/record.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import type { BoardScene, BoardStatus, Notice } from '../../render/scene.ts';
import { textBoard } from '../../render/text-board.ts';
import { starLimits } from '../../rules/par.ts';
import type { Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { playerName } from '../interactions/names.ts';
import { MAX_CONTENT, type View } from '../interactions/view.ts';
import { dealKind, dotted, footnote, lines, moment, sentences } from '../interactions/words.ts';
import { puzzleHeading, puzzleNote, puzzleNotice } from '../puzzle/board.ts';
import { raceStatus } from '../race/board.ts';
import { canReview, reviewWarning } from './board-exits.ts';
import { lessonLine } from './board-lessons.ts';
import { type Board, boardOf, type Mode, wordsOf } from './board-mode.ts';
import { boardNote, boardNotice, question } from './board-note.ts';
import { boardRows } from './board-rows.ts';
import { streakWith, winPicture, winText } from './board-win.ts';

function reviewNotice(play: Play, board: Board): Notice | undefined {
  if (board.mode.name !== 'more' || !reviewWarning(play, board)) return undefined;
  return { text: wordsOf(board).say('picture.notice.reviewIsAHint'), tone: 'info' };
}

function statusOf(play: Play, board: Board): BoardStatus {
  const { game, puzzle } = board;
  const moves = game.cursor;
  if (!puzzle) return { moves, par: game.deal.par, notice: reviewNotice(play, board) ?? boardNotice(board) };
  const asked = question(board) ? boardNotice(board) : undefined;
  return { moves, par: null, notice: asked ?? puzzleNotice(puzzle, wordsOf(board)) };
}

function sceneOf(play: Play, board: Board): BoardScene {
  const { game, position, mode, state } = board;
  // After going back, the move before is old news, and marking it would make it look just played.
  const wentBack = mode.name === 'undone' || mode.name === 'winnable again';
  const scene = {
    ...boardScene(position, wentBack ? undefined : lastStep(game)),
    deadEnd: state === 'dead end',
    status: statusOf(play, board),
  };
  if ('from' in mode) return pickedScene(scene, mode.from, 'to' in mode ? mode.to : undefined);
  return mode.name === 'hint' && mode.hint.kind === 'move' ? { ...scene, hint: mode.hint.step.move } : scene;
}

function headline(call: Call, game: Game, words: Words): string {
  const { deal, cursor, isPublic, playerId } = game;
  return dotted(
    `**${gameTitle(game, words)}**`,
    dealKind(deal, words),
    words.say('label.moves', { moves: cursor }),
    deal.par !== null && words.say('label.par', { par: deal.par }),
    isPublic && playerName(call, playerId),
  );
}

function starGoal({ deal: { par }, cursor }: Game, words: Words): string {
  if (par === null) return words.say('board.noPar');
  const { three, two } = starLimits(par);
  if (cursor < three) return words.say('board.threeStars', { count: three });
  return cursor < two ? words.say('board.twoStars', { count: two }) : words.say('board.oneStar');
}

function deadline(play: Play, game: Game, words: Words): string | null {
  const day = attemptDay(game);
  if (day === null) return null;
  const closesAt = closeOf(play, day);
  if (play.now() < closesAt) return words.say('board.closes', { fromNow: moment(closesAt, 'R') });
  if (game.best) return words.say('board.closedResultStands');
  return words.say('board.closedCrownOpen', { time: moment(closesAt + GRACE_MS, 't') });
}

/** The reason is given at the start and under More. In between, a word keeps the message short. */
function assistedMark({ game, mode }: Board, words: Words): string | null {
  const hasRoom = mode.name === 'more' || (game.cursor === 0 && mode.name === 'usual');
  if (game.assisted && !hasRoom) return words.say('label.assisted');
  const why = whyAssisted(game);
  return why && words.tell(why);
}

function smallPrint(play: Play, board: Board, words: Words): string {
  const { game } = board;
  return footnote(
    dotted(
      raceStatus(play, game, words) ?? starGoal(game, words),
      game.best && words.say('board.yourBest', { moves: game.best.moves }),
      assistedMark(board, words),
      deadline(play, game, words),
      reviewWarning(play, board),
    ),
  );
}

function wayToReview(play: Play, { game, mode }: Board, words: Words): string | false {
  const isLost = mode.name === 'hint' && mode.hint.kind !== 'move';
  return isLost && canReview(play, game) && words.say('hint.wayToReview');
}

function withPicture(board: Board, scene: BoardScene, above: string, below = ''): Pick<View, 'content' | 'file'> {
  const { position, preferences } = board;
  const words = wordsOf(board);
  const room = MAX_CONTENT - `${above}\n\n${below}`.length;
  return {
    content: lines(above, preferences.textBoard && textBoard(scene, words, room), below),
    file: { name: 'board.png', data: drawBoard(scene, preferences, words), alt: describePosition(position, words) },
  };
}

function puzzleText(board: Board, puzzle: PuzzleProgress, words: Words, note?: string): string {
  return lines(puzzleHeading(board, puzzle, words), note, question(board) ?? puzzleNote(puzzle, words));
}

/** `note` takes the place of the line on the last move, unless that line says more. */
export function boardView(call: Call, game: Game, mode: Mode = { name: 'usual' }, note?: string): View {
  const { play, actor } = call;
  const board = boardOf(call, game, mode);
  const { preferences, words, position, state, puzzle } = board;
  const frame = { rows: boardRows(play, board), isPublic: game.isPublic, about: { playerId: game.playerId } };
  if (puzzle) return { ...frame, ...withPicture(board, sceneOf(play, board), puzzleText(board, puzzle, words, note)) };
  const title = headline(call, game, words);

  if (state === 'won' && game.kind === 'replay') {
    const file = {
      name: 'board.png',
      data: drawBoard(sceneOf(play, board), preferences, words),
      alt: describePosition(position, words),
    };
    return { ...frame, content: lines(title, note, words.say('import.replayWon', { count: game.cursor })), file };
  }
  if (state === 'won') {
    const win = { moves: game.cursor, assisted: game.assisted, ms: game.playedMs };
    const streak = streakWith(play, game);
    const content = lines(
      title,
      note,
      winText(play, actor, game, win, streak, words),
      raceStatus(play, game, words),
      footnote(reviewWarning(play, board) ?? ''),
    );
    return { ...frame, content, file: winPicture(game, win, streak, preferences, words) };
  }
  const scene = sceneOf(play, board);
  const saysMore = state === 'dead end' || scene.leaving.length > 0;
  // A phone shows only the last lines above the picture, so the last move or the hint comes after the small print.
  const above = lines(
    title,
    note,
    smallPrint(play, board, words),
    (!note || saysMore) && sentences(boardNote(board, scene.leaving), wayToReview(play, board, words)),
  );
  return { ...frame, ...withPicture(board, scene, above, lessonLine(play, board) ?? '') };
}
