import { type GameRef, Outdated } from '../../play/game/index.ts';
import { positionOf } from '../../rules/edit.ts';
import { type MoveRequest, movesFrom } from '../../rules/move.ts';
import type { Place, Source } from '../../rules/place.ts';
import { type OnGame, refOf } from '../interactions/actions.ts';
import type { Call, DiscordFeature, Press, Presses } from '../interactions/call.ts';
import { showBoard } from './board.ts';
import type { Mode } from './board-mode.ts';
import { openMovesBox, submitMoves } from './typing.ts';

interface OnMove extends OnGame {
  from: Source;
  to: Place;
}

interface GameActions {
  tap: OnGame & { from: Source };
  source: OnGame & { from: Source };
  destination: OnMove;
  count: OnMove;
  move: OnMove & { count: number };
  swap: OnMove & { count: number };
  show: OnGame & { mode: 'usual' | 'taps' | 'picks' | 'more' };
  undo: OnGame;
  redo: OnGame;
  restart: OnGame;
  type: OnGame;
  typed: OnGame;
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends GameActions {}
}

async function showMode(call: Call, game: GameRef, mode: Mode): Promise<unknown> {
  return showBoard(call, await call.perform({ do: 'open', game }), mode);
}

async function showMove(call: Call, game: GameRef, move: MoveRequest): Promise<unknown> {
  return showBoard(call, await call.perform({ do: 'move', game, move }));
}

async function pickDestination(call: Call, ref: GameRef, from: Source, to: Place): Promise<unknown> {
  const position = positionOf(await call.perform({ do: 'open', game: ref }));
  const lengths = movesFrom(position, from).filter((move) => move.to === to);
  if (lengths.length > 1) return showMode(call, ref, { name: 'count', from, to });
  return showMove(call, ref, { from, to });
}

/** For Undo, Redo and Restart. `mode` says what was done. */
function historyPress(command: 'undo' | 'redo' | 'restart', mode: Mode): Press<OnGame> {
  return {
    leadsTo: command,
    run: async (call, { game }) => showBoard(call, await call.perform({ do: command, game: refOf(game) }), mode),
  };
}

const presses: Presses<GameActions> = {
  tap: {
    leadsTo: 'tap',
    run: async (call, { game, from }) =>
      showBoard(call, await call.perform({ do: 'tap', game: refOf(game), from }), { name: 'tapped' }),
  },
  source: {
    leadsTo: 'open',
    run: (call, { game, from }) => showMode(call, refOf(game), { name: 'destination', from }),
  },
  destination: { leadsTo: 'move', run: (call, { game, from, to }) => pickDestination(call, refOf(game), from, to) },
  count: {
    leadsTo: 'move',
    run: (call, { game, from, to }, choice) => showMove(call, refOf(game), { from, to, count: Number(choice) }),
  },
  move: { leadsTo: 'move', run: (call, move) => showMove(call, refOf(move.game), move) },
  swap: {
    leadsTo: 'swap',
    run: async (call, move) =>
      showBoard(call, await call.perform({ do: 'swap', game: refOf(move.game), move }), { name: 'tapped' }),
  },
  show: { leadsTo: 'open', run: (call, { game, mode }) => showMode(call, refOf(game), { name: mode }) },
  undo: historyPress('undo', { name: 'undone', count: 1 }),
  redo: historyPress('redo', { name: 'redone', count: 1 }),
  restart: historyPress('restart', { name: 'restarted' }),
  type: { leadsTo: 'open', run: (call, { game }) => openMovesBox(call, refOf(game)) },
  typed: { leadsTo: 'type', run: (call, { game }, text) => submitMoves(call, refOf(game), text) },
};

export const DISCORD_GAME: DiscordFeature = {
  presses,
  answerRefusal(call, refusal) {
    if (!(refusal instanceof Outdated)) return null;
    if (call.respond.overtaken) return call.respond.acknowledge();
    return showBoard(call, refusal.current, { name: 'outdated' }, call.words.tell(refusal));
  },
};
