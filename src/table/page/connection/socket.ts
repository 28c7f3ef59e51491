import ReconnectingWebSocket from 'partysocket/ws';
import { CLOSED, FORGOTTEN, type Refused, ROUTES, type ServerMessage } from '../../protocol.ts';
import type { AnswerTo, RequestName, SocketMessage, TableRequest } from '../../server/features.ts';

const CHECK_MS = 4000;
/** Counted in checks, since a hidden tab's timers run late. */
const QUIET_BEFORE_PING = 5;
const PINGS_BEFORE_GIVING_UP = 3;

/** Null if the connection was lost first, when the request may or may not have been carried out. */
export type Reply<Name extends RequestName> = { readonly value: AnswerTo<Name> } | Refused | null;

interface Listener {
  hello(): SocketMessage;
  /** Every message, answers too, in the order that they came. */
  hear(message: ServerMessage): void;
  /** With the server's reason, if it will not have this page back. */
  lost(reason: keyof typeof CLOSED | undefined, isForgotten: boolean): void;
}

function reasonFor(code: number): keyof typeof CLOSED | undefined {
  return (Object.keys(CLOSED) as (keyof typeof CLOSED)[]).find((reason) => CLOSED[reason] === code);
}

/** The page's one connection, which comes back by itself. */
export class Socket {
  readonly #socket: ReconnectingWebSocket;
  readonly #waiting = new Map<number, (reply: Reply<never>) => void>();
  #lastId = 0;

  constructor(session: string, listener: Listener) {
    const address = new URL(ROUTES.socket, location.href).href.replace(/^http/, 'ws');
    const socket = new ReconnectingWebSocket(address, session, {
      // Spread out, so that a restarted bot does not meet every table at once.
      minReconnectionDelay: 400 + Math.random() * 800,
      maxReconnectionDelay: 5000,
      connectionTimeout: 15_000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => !reasonFor(code),
    });
    this.#socket = socket;
    let quiet = 0;
    let pings = 0;
    socket.addEventListener('open', () => {
      [quiet, pings] = [0, 0];
      this.#send(listener.hello());
    });
    socket.addEventListener('message', ({ data }) => {
      [quiet, pings] = [0, 0];
      const message: ServerMessage = JSON.parse(data);
      listener.hear(message);
      if (message.type !== 'answer' && message.type !== 'refused') return;
      this.#waiting.get(message.id)?.(message as Reply<never>);
      this.#waiting.delete(message.id);
    });
    socket.addEventListener('close', ({ code, reason }) => {
      listener.lost(reasonFor(code), reason === FORGOTTEN);
      for (const settle of this.#waiting.values()) settle(null);
      this.#waiting.clear();
    });

    // A connection can die without closing, as when a phone leaves its Wi-Fi.
    const reconnect = () => socket.shouldReconnect && socket.reconnect();
    setInterval(() => {
      if (socket.readyState !== socket.OPEN || (++quiet < QUIET_BEFORE_PING && this.#waiting.size === 0)) return;
      if (pings++ < PINGS_BEFORE_GIVING_UP) this.#send({ type: 'ping' });
      else reconnect();
    }, CHECK_MS);
    addEventListener('online', reconnect);
    addEventListener('offline', reconnect);
  }

  request<Asked extends TableRequest>(request: Asked): Promise<Reply<Asked['do']>> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      if (this.#send({ type: 'request', id, request })) this.#waiting.set(id, resolve);
      else resolve(null);
    });
  }

  close(): void {
    this.#socket.close();
  }

  #send(message: SocketMessage): boolean {
    return this.#socket.send(JSON.stringify(message));
  }
}
