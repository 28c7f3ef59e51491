import type { WebSocket } from 'ws';
import { giveVerdict } from '../../play/coach/index.ts';
import { type Actor, type GameVersion, inMemory, type Play } from '../../play/core/index.ts';
import { findView, type GameView, isLastOpened } from '../../play/game/index.ts';
import {
  actorWith,
  askedGameId,
  bySetting,
  languageSetting,
  nameOf,
  playerWords,
  preferencesOf,
  type Session,
  TABLE_SETTINGS,
} from '../../play/player/index.ts';
import { positionOf } from '../../rules/edit.ts';
import { cardsHome } from '../../rules/position.ts';
import type { Account, ServerMessage, Snapshot } from '../protocol.ts';
import type { TableContext } from './context.ts';

function versionKey({ id, revision, coached }: GameVersion): string {
  return `${id} ${revision} ${coached}`;
}

const verdictLine = inMemory((play) => play.queue.addLine());

/** One open page. It remembers which game it shows, never the game itself, so thousands cost little. */
export class Table {
  readonly token: string;
  readonly session: Session;
  readonly actor: Actor;
  readonly #context: TableContext;
  readonly #socket: WebSocket;
  #version = '';
  gameId: number | null = null;
  slot: string | null = null;
  cardsHome = 0;
  hasCoach = false;
  /** The races that it was last told of. */
  raceIds: readonly number[] = [];

  constructor(context: TableContext, socket: WebSocket, token: string, session: Session, locale?: string) {
    this.#context = context;
    this.#socket = socket;
    this.token = token;
    this.session = session;
    this.actor = { ...actorWith(session, locale), hasLeft: () => !this.isOpen };
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > this.#context.limits.unsentBytes) this.#socket.terminate();
    else if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  close(code: number, reason?: string): void {
    this.#socket.close(code, reason);
  }

  /** Makes this the table's game. The caller sends the snapshot, and a verdict that is due follows it. */
  show(game: GameView): Snapshot {
    this.#version = versionKey(game);
    this.gameId = game.id;
    this.slot = game.slot;
    this.hasCoach = game.coach !== undefined;
    this.cardsHome = cardsHome(positionOf(game));
    if (game.coach?.state === 'due') this.#sendVerdict(game).catch(this.#context.onFault);
    return snapshotOf(game);
  }

  /** Sends its game again as it now stands, or another in its place. */
  refresh(id = this.gameId): void {
    const game = findView(this.#context.play, this.actor, id);
    if (game) this.send({ type: 'game', game: this.show(game) });
  }

  /** False where it has that game already, or is still to be welcomed with it. */
  turnToAskedGame(): boolean {
    const id = askedGameId(this.#context.play, this.token);
    if (id === null || this.gameId === null || id === this.gameId) return false;
    this.gameId = id;
    this.refresh();
    return true;
  }

  /** Sends a game that the page has not heard of, if it shows that one or the one that it replaces. Of others it is only told. */
  follow(change: GameVersion): void {
    if (versionKey(change) === this.#version) return;
    // Moves that are caught up with leave their game where it is.
    const isInSlot = change.slot === this.slot;
    if (isInSlot && (change.id === this.gameId || isLastOpened(this.#context.play, this.actor, change.id)))
      this.refresh(change.id);
    else if (this.gameId !== null) this.send({ type: 'otherGame' });
  }

  /** The page need not ask, so a coached move takes no more of the player's rate limit than any other. */
  async #sendVerdict({ id, revision }: GameVersion): Promise<void> {
    const { play } = this.#context;
    // By its turn, the move has had its answer.
    await verdictLine(play).wait(this.actor.playerId);
    const actor = { ...this.actor, hasLeft: () => !this.isOpen || this.gameId !== id };
    const given = await giveVerdict(play, actor, { game: { id, revision } });
    if (given) this.send({ type: 'game', game: this.show(given.game) });
  }
}

export function snapshotOf(game: GameView): Snapshot {
  const snapshot = { ...game, steps: undefined };
  return snapshot;
}

export function accountOf(play: Play, actor: Actor): Account {
  const preferences = preferencesOf(play, actor.playerId);
  return {
    playerId: actor.playerId,
    name: nameOf(play, actor.venueId, actor.playerId),
    ...bySetting(TABLE_SETTINGS, ({ name }) => preferences[name]),
    language: playerWords(play, actor).language,
    languageSetting: languageSetting(play, actor.playerId),
    hasStandings: actor.guildId !== null,
  };
}
