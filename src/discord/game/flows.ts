import { currentView, type GameView, type Started } from '../../play/game/index.ts';
import type { Call } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { sentences } from '../interactions/words.ts';
import { boardView } from './board.ts';
import type { Mode } from './board-mode.ts';

// What a slash command and its button have in common.

export function showBoard(call: Call, game: GameView, mode?: Mode, note?: string): Promise<unknown> {
  return call.respond.show(boardView(call, game, mode, note));
}

/** Undoes or redoes in the current game, and says how far it went: the line may end before `count` does. */
export async function showStepped(call: Call, way: 'undo' | 'redo', count: number): Promise<unknown> {
  const { cursor, steps } = currentView(call.play, call.actor);
  const game = await call.perform({ do: way, count });
  const room = Math.max(1, way === 'undo' ? cursor : steps.length - cursor);
  return showBoard(call, game, { name: way === 'undo' ? 'undone' : 'redone', count: Math.min(count, room) });
}

export function startedView(call: Call, { game, setAside }: Started, note?: string): View {
  const aside = setAside && call.words.say('board.setAside', { title: setAside });
  return boardView(call, game, undefined, sentences(note, aside) || undefined);
}

export function showStarted(call: Call, started: Started, note?: string): Promise<unknown> {
  return call.respond.show(startedView(call, started, note));
}
