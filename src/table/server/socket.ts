import { randomInt } from 'node:crypto';
import type { RawData, WebSocket } from 'ws';
import { rateLimit } from '../../play/core/index.ts';
import { renewSession, type Session, sessionOf } from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { CLOSED } from '../protocol.ts';
import { answer, BUSY_RETRY_MS, welcome } from './answer.ts';
import type { TableContext } from './context.ts';
import { SOCKET_MESSAGE, type SocketMessage } from './features.ts';
import { Groups, OpenTables } from './open-tables.ts';
import { RaceWatch } from './race.ts';
import { Table } from './table.ts';

/** Short enough to keep a quiet socket open through a proxy. */
const HEARTBEAT_MS = 30_000;
const TRY_AGAIN_LATER = 1013;
const SERVER_FAULT = 1011;

function readMessage(data: RawData): SocketMessage | undefined {
  try {
    return SOCKET_MESSAGE.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

export interface Sockets {
  accept(socket: WebSocket, address: string): void;
  openTables(): number;
  close(): void;
}

export function createSockets(context: TableContext): Sockets {
  const { play, limits } = context;
  const tables = new OpenTables(context);
  const races = new RaceWatch(context, tables);
  const line = play.queue.addLine();
  const isBusy = ({ actor }: Table) => line.ahead(actor.playerId) >= limits.waitingRequests;
  const silent = new Groups<WebSocket>();
  const hellos = rateLimit(limits.socketsAMinuteForSession, play.now);
  const messages = rateLimit(limits.messagesForSocket.most, () => performance.now(), limits.messagesForSocket.inMs);
  let accepted = 0;

  function accept(socket: WebSocket, address: string): void {
    // A page names its session as the subprotocol, so strangers at its address cannot crowd it out before its `hello`.
    const caller = socket.protocol && sessionOf(play, socket.protocol) ? socket.protocol : address;
    const socketId = String(++accepted);
    const helloTimer = setTimeout(() => socket.terminate(), limits.helloMs);
    let table: Table | null = null;
    /** The table's session, as last renewed. */
    let latest: Session | null = null;
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive) return socket.terminate();
      isAlive = false;
      if (!endsIfExpired()) socket.ping();
    }, HEARTBEAT_MS);

    function endsIfExpired(): boolean {
      if (!table || (latest && latest.expiresAt > play.now())) return false;
      // Another table may have renewed it.
      latest = sessionOf(play, table.token);
      if (!latest) socket.close(CLOSED.sessionEnded);
      return !latest;
    }

    function fail(error: unknown): void {
      context.onFault(error);
      socket.close(SERVER_FAULT);
    }

    function greet(hello: SocketMessage & { type: 'hello' }): void {
      const session = sessionOf(play, hello.session);
      if (!session) {
        socket.close(CLOSED.sessionEnded);
        return;
      }
      if (hellos.take(hello.session) > 0) {
        socket.terminate();
        return;
      }
      clearTimeout(helloTimer);
      silent.delete(caller, socket);
      const opened = new Table(context, socket, hello.session, session, hello.locale);
      table = opened;
      latest = session;
      tables.add(opened);
      if (isBusy(opened)) socket.close(TRY_AGAIN_LATER);
      else inTurn(opened, () => welcome(play, races, opened, hello).then(() => tables.tellNeighboursOf(opened)));
    }

    /** A forgotten player's table has closed by its turn, and must not store them again. */
    function inTurn(asker: Table, serve: (waitedMs: number) => Promise<void>): void {
      line
        .wait(asker.actor.playerId)
        .then(async (waitedMs) => {
          if (asker.isOpen) await serve(waitedMs);
          if (asker.isOpen && latest) latest = renewSession(play, asker.token, latest);
        })
        .catch(fail);
    }

    function take(asker: Table, message: SocketMessage & { type: 'request' }): void {
      if (!isBusy(asker)) {
        inTurn(asker, (waitedMs) => answer(context, tables, asker, message, waitedMs));
        return;
      }
      // Pages that were refused together must not all come back together.
      const retryMs = randomInt(BUSY_RETRY_MS, 2 * BUSY_RETRY_MS);
      asker.send({ type: 'refused', id: message.id, why: phrase('refusal.busy'), retryMs });
      // Refusing costs nearly as much as serving, so a page that is told to wait is not read meanwhile.
      socket.pause();
      setTimeout(() => socket.resume(), retryMs).unref();
    }

    function hear(message: SocketMessage | undefined): void {
      if (message?.type === 'ping') socket.send('{"type":"pong"}');
      else if (message?.type === 'hello' && !table) greet(message);
      else if (message?.type === 'request' && table) take(table, message);
      else socket.close(CLOSED.badMessage);
    }

    /** Pings and pongs count too. A flood gets no closing handshake, which it would only ignore. */
    function isWithinLimit(): boolean {
      isAlive = true;
      if (messages.take(socketId) > 0) socket.terminate();
      return socket.readyState === socket.OPEN;
    }

    silent.add(caller, socket);
    if (silent.of(caller).size > limits.silentSockets) {
      const [oldest] = silent.of(caller);
      silent.delete(caller, oldest);
      oldest.terminate();
    }
    socket.on('ping', isWithinLimit).on('pong', isWithinLimit);
    socket.on('message', (data) => {
      try {
        if (isWithinLimit() && !endsIfExpired()) hear(readMessage(data));
      } catch (error) {
        fail(error);
      }
    });
    socket.on('close', () => {
      clearTimeout(helloTimer);
      clearInterval(heartbeat);
      silent.delete(caller, socket);
      if (!table) return;
      tables.delete(table);
      races.delete(table);
    });
  }

  return {
    accept,
    openTables: () => tables.count,
    close() {
      tables.close();
      races.close();
    },
  };
}
