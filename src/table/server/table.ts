import type { WebSocket } from 'ws';
import type { Actor } from '../../play/core/context.ts';
import { currentGame } from '../../play/game/access.ts';
import { type Game, positionOf } from '../../play/game/game.ts';
import { kindOf } from '../../play/game/kind.ts';
import { type Snapshot, takeSnapshot } from '../../play/game/view.ts';
import type { Pass } from '../../play/player/sessions.ts';
import { cardsHome } from '../../rules/position.ts';
import type { ServerMessage } from '../protocol.ts';
import type { TableContext } from './context.ts';

function versionOf({ id, revision, coached }: Game): string {
  return `${id} ${revision} ${coached}`;
}

/** One open page. It remembers which game it shows, never the game itself, so thousands cost little. */
export class Table {
  readonly session: string;
  readonly pass: Pass;
  readonly actor: Actor;
  readonly #context: TableContext;
  readonly #socket: WebSocket;
  #version = '';
  gameId: number | null = null;
  slot: string | null = null;
  cardsHome = 0;
  /** The races that it was last told of. */
  raceIds: readonly number[] = [];

  constructor(context: TableContext, socket: WebSocket, session: string, pass: Pass, actor: Actor) {
    this.#context = context;
    this.#socket = socket;
    this.session = session;
    this.pass = pass;
    this.actor = { ...actor, hasLeft: () => !this.isOpen };
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > this.#context.limits.unsentBytes) this.#socket.terminate();
    else if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  close(code: number): void {
    this.#socket.close(code);
  }

  /** Makes this the table's game. The caller sends the snapshot. */
  show(game: Game): Snapshot {
    this.#version = versionOf(game);
    this.gameId = game.id;
    this.slot = kindOf(game).slot;
    this.cardsHome = cardsHome(positionOf(game));
    return takeSnapshot(this.#context.play, this.actor, game);
  }

  /** Passes on a change that the page has not heard of, if it is to the game that it shows or takes that one's place. */
  follow(game: Game): void {
    const isNews = kindOf(game).slot === this.slot && versionOf(game) !== this.#version;
    // Moves that are caught up with leave their game where it is.
    const isInHand = () => game.id === this.gameId || game.id === currentGame(this.#context.play, this.actor).id;
    if (isNews && isInHand()) this.send({ type: 'game', game: this.show(game) });
  }
}
