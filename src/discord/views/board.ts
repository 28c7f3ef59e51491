import { preferencesOf } from '../../play/account.ts';
import type { Play } from '../../play/context.ts';
import { attemptDay, closeOf, GRACE_MS } from '../../play/daily-phase.ts';
import { type Game, lastStep, positionOf } from '../../play/game.ts';
import { boardScene, pickedScene } from '../../play/scene.ts';
import { gameTitle } from '../../play/title.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import type { BoardScene } from '../../render/scene.ts';
import { textBoard } from '../../render/text-board.ts';
import { cardLabel, cardName } from '../../rules/card.ts';
import { isDeadEnd } from '../../rules/move.ts';
import { starLimits } from '../../rules/par.ts';
import { isWon } from '../../rules/position.ts';
import type { Call } from '../call.ts';
import type { View } from '../view.ts';
import type { Board, Mode } from './board-mode.ts';
import { boardNote } from './board-note.ts';
import { boardRows } from './board-rows.ts';
import { streakWith, winPicture, winText } from './board-win.ts';
import { dealKind, dotted, footnote, lines, mention, moment } from './words.ts';

function sceneOf({ game, position, mode, state }: Board): BoardScene {
  const scene = { ...boardScene(position, lastStep(game)), deadEnd: state === 'dead end' };
  if ('from' in mode) return pickedScene(scene, mode.from, 'to' in mode ? mode.to : undefined);
  return mode.name === 'hint' && mode.hint.kind === 'move' ? { ...scene, hint: mode.hint.step.move } : scene;
}

function headline(game: Game): string {
  const { deal, cursor, isPublic, playerId } = game;
  const par = deal.par !== null && `Par ${deal.par}`;
  return dotted(`**${gameTitle(game)}**`, dealKind(deal), `Moves ${cursor}`, par, isPublic && mention(playerId));
}

function starGoal({ deal: { par }, cursor }: Game): string {
  if (par === null) return 'No par: the solver has no win for this board';
  const { three, two } = starLimits(par);
  if (cursor < three) return `Three stars within ${three} moves`;
  return `Three stars needed ${three} moves; ${cursor < two ? `two stars within ${two}` : 'any win earns one'}`;
}

function deadline(play: Play, game: Game): string | null {
  const day = attemptDay(game);
  if (day === null) return null;
  const closesAt = closeOf(play, day);
  if (play.now() < closesAt) return `Closes ${moment(closesAt, 'R')}`;
  if (game.best) return 'Closed; your result stands';
  return `Closed, but a win by ${moment(closesAt + GRACE_MS, 't')} still earns the crown`;
}

/** `note` takes the place of the line on the last move, unless that line says more. */
export function boardView({ play, actor }: Call, game: Game, mode: Mode = { name: 'usual' }, note?: string): View {
  const preferences = preferencesOf(play, game.playerId);
  const position = positionOf(game);
  const state = isWon(position) ? 'won' : isDeadEnd(position) ? 'dead end' : 'playing';
  const board: Board = {
    game,
    position,
    state,
    mode,
    preferences,
    nameOf: preferences.textBoard ? cardName : cardLabel,
  };
  const frame = { rows: boardRows(play, board), isPublic: game.isPublic };

  if (state === 'won') {
    const win = { moves: game.cursor, assisted: game.assisted, ms: game.playedMs };
    const streak = streakWith(play, game);
    const content = lines(headline(game), note, winText(play, actor, game, win, streak));
    return { ...frame, content, file: winPicture(game, win, streak, preferences) };
  }
  const scene = sceneOf(board);
  const saysMore = state === 'dead end' || scene.leaving.length > 0;
  const content = lines(
    headline(game),
    note,
    (!note || saysMore) && boardNote(board, scene.leaving),
    preferences.textBoard && textBoard(scene),
    footnote(
      dotted(
        starGoal(game),
        game.best && `Your best is ${game.best.moves}`,
        game.assisted && 'Assisted',
        deadline(play, game),
      ),
    ),
  );
  return {
    ...frame,
    content,
    file: { name: 'board.png', data: drawBoard(scene, preferences), alt: describePosition(position) },
  };
}
