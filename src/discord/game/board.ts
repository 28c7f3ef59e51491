import { currentLine, type GameView, type Started } from '../../play/game/index.ts';
import { playerSubject } from '../../play/player/index.ts';
import { describeScene } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene, pickedScene } from '../../render/board-scene.ts';
import type { BoardScene } from '../../render/scene.ts';
import { textBoard } from '../../render/text-board.ts';
import { lastStep } from '../../rules/edit.ts';
import { dotted, sentences } from '../../words/words.ts';
import type { Action } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { unmarked } from '../interactions/marked-names.ts';
import { opponentText, playerName } from '../interactions/names.ts';
import { type Button, type LinkButton, MAX_CONTENT, type Row, type View } from '../interactions/view.ts';
import { bestLabel, dealKind, footnote, lines, moment, parLabel } from '../interactions/words.ts';
import { coachLine, verdictNotice, withVerdict } from './board-coach.ts';
import { type Board, boardOf, type Mode } from './board-mode.ts';
import { boardNote, boardNotice } from './board-note.ts';
import { boardRows, offersLessons } from './board-rows.ts';
import { winPicture, winText } from './board-win.ts';

function hasButton(rows: readonly Row[], name: Action['do']): boolean {
  const isLive = (one: Button | LinkButton) => 'action' in one && one.action.do === name && !one.disabled;
  return rows.some((row) => !('options' in row) && row.some(isLive));
}

/** What Review would cost, on a board that has that button. */
function reviewWarning({ game, words }: Board, rows: readonly Row[]): string | null {
  const { warning } = game.actions.review;
  return warning && hasButton(rows, 'review') ? words.tell(warning) : null;
}

/** Why a button on the board is barred. One reason is enough, as Review and Replay have the same. */
function whyBarred({ words }: Board, rows: readonly Row[]): string | null {
  const buttons = rows.flatMap((row) => ('options' in row ? [] : row));
  const [whyNot] = buttons.flatMap((one) => ('action' in one && one.whyNot ? one.whyNot : []));
  return whyNot ? words.tell(whyNot) : null;
}

function sceneOf(board: Board, warning: string | null): BoardScene {
  const { game, kind, position, mode, words } = board;
  // After going back, the move before is old news, and marking it would make it look just played.
  const wentBack = mode.name === 'undone' || mode.name === 'winnable again';
  const notice =
    warning && mode.name === 'more'
      ? ({ text: words.say('picture.notice.reviewIsAHint'), tone: 'info' } as const)
      : (kind.notice ?? boardNotice)(board);
  const usual = {
    ...boardScene(position, wentBack ? undefined : lastStep(game)),
    deadEnd: game.state === 'dead end',
    status: { moves: game.cursor, par: game.par, notice, verdict: verdictNotice(board) },
  };
  const scene = kind.scene?.(board, usual) ?? usual;
  if ('from' in mode) return pickedScene(scene, mode.from, 'to' in mode ? mode.to : undefined);
  return mode.name === 'hint' && mode.hint.kind === 'move' ? { ...scene, hint: mode.hint.step.move } : scene;
}

function headline(call: Call, { game, words }: Board): string {
  const { par, cursor, isPublic, playerId } = game;
  return dotted(
    `**${words.tell(game.title)}**`,
    opponentText(game),
    dealKind(game, words),
    words.say('label.moves', { moves: cursor }),
    parLabel(par, words),
    !game.outcome && bestLabel(game, words),
    isPublic && playerName(call, playerId),
  );
}

function smallPrint(board: Board, warning: string | null, barred: string | null): string {
  const { game, kind, mode, words } = board;
  // A notice is given in full at the start and under More. In between, a word keeps the message short.
  const hasRoom = mode.name === 'more' || (game.cursor === 0 && mode.name === 'usual');
  const notices = game.notices.map(({ says, brief, at }) => {
    if (at !== undefined) return words.tell({ ...says, values: { fromNow: moment(at, 'R'), time: moment(at, 't') } });
    return words.tell(hasRoom ? says : (brief ?? says));
  });
  const noCoach = hasRoom && game.coach?.state === 'barred' && words.tell(game.coach.whyNot);
  return footnote(
    dotted(kind.status?.(board) ?? words.tell(game.goal), ...notices, warning, hasRoom && barred, noCoach),
  );
}

function wayToReview({ game, mode, words }: Board): string | false {
  const isLost = mode.name === 'hint' && mode.hint.kind !== 'move';
  return isLost && game.actions.review.isReady && words.say('hint.wayToReview');
}

function boardPicture({ play }: Call, { game, preferences, words }: Board, scene: BoardScene): View['file'] {
  const draw = () => drawBoard(scene, preferences, words);
  // A board that waits for its verdict is seldom sent, so it is not drawn before then.
  const data = scene.caption
    ? () => drawInSlices(play, draw)
    : game.coach?.state === 'due'
      ? async () => draw()
      : draw();
  return { name: 'board.png', data, alt: describeScene(scene, words) };
}

function withPicture(call: Call, board: Board, scene: BoardScene, above: string): Pick<View, 'content' | 'file'> {
  const below = offersLessons(board) ? `🎓 ${board.words.say('learn.offer')}` : '';
  const room = MAX_CONTENT - unmarked(`${above}\n\n${below}`).length;
  const text = board.preferences.textBoard && textBoard(scene, board.words, room);
  return { content: lines(above, text, below), file: boardPicture(call, board, scene) };
}

function plainBoardView(call: Call, game: GameView, mode?: Mode, note?: string): View {
  const board = boardOf(call, game, mode);
  const { kind, words } = board;
  const rows = boardRows(board);
  const warning = reviewWarning(board, rows);
  const barred = whyBarred(board, rows);
  const frame = { rows, isPublic: game.isPublic, isHelpFree: game.coached, about: playerSubject(game.playerId) };
  if (kind.text) {
    const text = lines(kind.text(board, note), footnote(barred ?? ''));
    return { ...frame, ...withPicture(call, board, sceneOf(board, warning), text) };
  }

  const title = headline(call, board);
  if (game.outcome) {
    const terms = footnote(dotted(warning, barred));
    const content = lines(title, note, winText(board, game.outcome), kind.status?.(board), terms);
    return { ...frame, content, file: winPicture(board, game.outcome) };
  }

  const scene = sceneOf(board, warning);
  if (game.state === 'won') {
    const content = lines(title, note, ...game.notices.map(({ says }) => words.tell(says)));
    return { ...frame, content, file: boardPicture(call, board, scene) };
  }

  const saysMore = game.state === 'dead end' || scene.leaving.length > 0;
  // A phone shows only the last lines above the picture, so the last move or the hint comes after the small print.
  const above = lines(
    title,
    note,
    smallPrint(board, warning, barred),
    (!note || saysMore) && sentences(boardNote(board, scene.leaving), wayToReview(board)),
    coachLine(board, hasButton(rows, 'coach')),
  );
  return { ...frame, ...withPicture(call, board, scene, above) };
}

/** `note` takes the place of the line on the last move, unless that line says more. It asks for a verdict that is due. */
export function boardView(call: Call, game: GameView, mode?: Mode, note?: string): View {
  const view = plainBoardView(call, game, mode, note);
  if (game.coach?.state !== 'due') return view;
  const fuller = withVerdict(call, game).then((judged) => judged && (() => plainBoardView(call, judged, mode, note)));
  return { ...view, fuller };
}

// What a slash command and its button have in common.

export function showBoard(call: Call, game: GameView, mode?: Mode, note?: string): Promise<unknown> {
  return call.respond.show(boardView(call, game, mode, note));
}

/** Undoes or redoes in the current game, and says how far it went: the line may end before `count` does. */
export async function showStepped(call: Call, way: 'undo' | 'redo', count: number): Promise<unknown> {
  const { cursor, steps } = currentLine(call.play, call.actor);
  const game = await call.perform({ do: way, count });
  const room = Math.max(1, way === 'undo' ? cursor : steps.length - cursor);
  return showBoard(call, game, { name: way === 'undo' ? 'undone' : 'redone', count: Math.min(count, room) });
}

export function startedView(call: Call, { game, setAside }: Started, note?: string): View {
  const aside = setAside && call.words.say('board.setAside', { title: setAside });
  return boardView(call, game, undefined, sentences(note, aside));
}

export function showStarted(call: Call, started: Started, note?: string): Promise<unknown> {
  return call.respond.show(startedView(call, started, note));
}
