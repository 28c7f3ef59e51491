import type { Change, GameVersion, QueueLine } from '../../play/core/index.ts';
import { nameOf, type Presence, sessionOf } from '../../play/player/index.ts';
import { CLOSED, FORGOTTEN } from '../protocol.ts';
import type { TableContext } from './context.ts';
import { accountOf, type Table } from './table.ts';

/** A room's news is sent to all in it, so it is gathered for this long. */
const NEIGHBOURS_EVERY_MS = 250;

const NONE: ReadonlySet<never> = new Set();

/** Sets of members by key, in the order that they joined. An emptied set is dropped. */
export class Groups<Member> {
  readonly #sets = new Map<string, Set<Member>>();

  of(key: string): ReadonlySet<Member> {
    return this.#sets.get(key) ?? NONE;
  }

  all(): Member[] {
    return [...this.#sets.values()].flatMap((members) => [...members]);
  }

  add(key: string, member: Member): void {
    this.#sets.set(key, (this.#sets.get(key) ?? new Set<Member>()).add(member));
  }

  delete(key: string, member: Member): void {
    const members = this.#sets.get(key);
    if (members?.delete(member) && members.size === 0) this.#sets.delete(key);
  }
}

/** Every table that has signed in, kept up to date with what `play` announces. */
export class OpenTables {
  readonly #context: TableContext;
  readonly #byPlayer = new Groups<Table>();
  readonly #byInstance = new Groups<Table>();
  /** For each player, the latest of each game by its id, in the order that they changed. */
  readonly #changedGames = new Map<string, Map<number, GameVersion>>();
  readonly #changedInstances = new Set<string>();
  readonly #line: QueueLine;
  readonly #stopListening: () => void;
  #count = 0;

  constructor(context: TableContext) {
    this.#context = context;
    this.#line = context.play.queue.addLine();
    this.#stopListening = context.play.changes.listen((change) => this.#hear(change));
  }

  get count(): number {
    return this.#count;
  }

  readonly isPresent: Presence = (instanceId, playerId) =>
    [...this.#byPlayer.of(playerId)].some(({ session }) => session.instanceId === instanceId);

  add(table: Table): void {
    const { playerId, instanceId } = table.session;
    const open = [...this.#byPlayer.of(playerId)].filter(({ isOpen }) => isOpen);
    if (open.length >= this.#context.limits.tablesForPlayer) open[0].close(CLOSED.tooManyTables);
    this.#byPlayer.add(playerId, table);
    if (instanceId !== null) this.#byInstance.add(instanceId, table);
    this.#count++;
  }

  delete(table: Table): void {
    const { playerId, instanceId } = table.session;
    this.#byPlayer.delete(playerId, table);
    if (instanceId !== null) this.#byInstance.delete(instanceId, table);
    this.#count--;
    this.tellNeighboursOf(table);
  }

  tellNeighboursOf({ session: { instanceId } }: Table): void {
    if (instanceId === null) return;
    if (this.#changedInstances.size === 0) setTimeout(() => this.#tellNeighbours(), NEIGHBOURS_EVERY_MS).unref();
    this.#changedInstances.add(instanceId);
  }

  close(): void {
    this.#stopListening();
  }

  #hear(change: Change): void {
    if (change.kind === 'slot') this.#refresh(this.#byPlayer.all().filter(({ slot }) => slot === change.slot));
    if (!('playerId' in change)) return;
    const tables = this.#byPlayer.of(change.playerId);
    if (tables.size === 0) return;
    if (change.kind === 'game') this.#noteGame(change.playerId, change.game);
    if (change.kind === 'launched') {
      this.#forEachOpen(tables, (table) => table.turnToAskedGame() && this.tellNeighboursOf(table));
    }
    for (const table of tables) {
      const isSignedOut = change.kind === 'signedOut' && !sessionOf(this.#context.play, table.token);
      if (isSignedOut) table.close(CLOSED.sessionEnded);
      if (change.kind === 'forgotten') table.close(CLOSED.sessionEnded, FORGOTTEN);
      if (change.kind === 'view' && table.gameId === change.gameId) this.#refresh([table]);
      if (change.kind !== 'settings') continue;
      const account = accountOf(this.#context.play, table.actor);
      table.send({ type: 'account', account });
      if (account.coach !== table.hasCoach) this.#refresh([table]);
    }
  }

  #forEachOpen(tables: Iterable<Table>, tell: (table: Table) => void): void {
    try {
      for (const table of tables) if (table.isOpen) tell(table);
    } catch (error) {
      this.#context.onFault(error);
    }
  }

  /** Each table takes a turn of its own, as there may be thousands. */
  #refresh(tables: readonly Table[]): void {
    for (const table of tables)
      void this.#line.wait(null).then(() => this.#forEachOpen([table], () => table.refresh()));
  }

  #noteGame(playerId: string, game: GameVersion): void {
    const changed = this.#changedGames.get(playerId) ?? new Map<number, GameVersion>();
    // By its turn, the table that made the change has had its answer, and needs no news of it.
    if (changed.size === 0) void this.#line.wait(playerId).then(() => this.#passOnGames(playerId));
    changed.delete(game.id);
    this.#changedGames.set(playerId, changed.set(game.id, game));
  }

  #passOnGames(playerId: string): void {
    for (const game of this.#changedGames.get(playerId)?.values() ?? []) {
      this.#forEachOpen(this.#byPlayer.of(playerId), (table) => {
        table.follow(game);
        this.tellNeighboursOf(table);
      });
    }
    this.#changedGames.delete(playerId);
  }

  #tellNeighbours(): void {
    for (const instanceId of this.#changedInstances) {
      const tables = this.#byInstance.of(instanceId);
      const players = new Map<string, { name: string | null; cardsHome: number }>();
      this.#forEachOpen(tables, ({ session: { playerId, venueId }, cardsHome }) => {
        players.set(playerId, { name: nameOf(this.#context.play, venueId, playerId), cardsHome });
      });
      this.#forEachOpen(tables, (table) => {
        const others = [...players].filter(([playerId]) => playerId !== table.session.playerId);
        table.send({ type: 'neighbours', neighbours: others.map(([, neighbour]) => neighbour) });
      });
    }
    this.#changedInstances.clear();
  }
}
