import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import { ROUTES, type ServerMessage } from '../../src/table/protocol.ts';
import type { TableRequest } from '../../src/table/server/features.ts';

/** The table's protocol without a browser, for tests and benchmarks. */
export class TableClient {
  readonly socket: WebSocket;
  /** Resolves to the code with which the socket closed. */
  readonly closed: Promise<number>;
  /** All that came unasked. */
  readonly heard: ServerMessage[] = [];
  readonly #waiting = new Map<number | 'welcome', (message: ServerMessage) => void>();
  #lastId = 0;

  private constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    // Each request that waits listens for the close.
    socket.setMaxListeners(0);
    socket.on('error', () => {});
    socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      const key = 'id' in message ? message.id : message.type === 'welcome' ? message.type : -1;
      const tell = this.#waiting.get(key);
      this.#waiting.delete(key);
      if (tell) tell(message);
      else this.heard.push(message);
    });
  }

  /** `url` is the table's public address. */
  static async connect(url: string, options: ClientOptions = {}, session?: string): Promise<TableClient> {
    const address = new URL(ROUTES.socket, url);
    const client = new TableClient(new WebSocket(address, session, { origin: address.origin, ...options }));
    await once(client.socket, 'open');
    return client;
  }

  hello(session: string, game?: number): Promise<ServerMessage> {
    return this.#send('welcome', { type: 'hello', session, game });
  }

  ask(request: TableRequest): Promise<ServerMessage> {
    const id = ++this.#lastId;
    return this.#send(id, { type: 'request', id, request });
  }

  #send(key: number | 'welcome', message: object): Promise<ServerMessage> {
    return new Promise((resolve, reject) => {
      const onClose = (code: number) => reject(new Error(`The socket closed with ${code}`));
      this.socket.once('close', onClose);
      this.#waiting.set(key, (answer) => {
        this.socket.off('close', onClose);
        resolve(answer);
      });
      this.socket.send(JSON.stringify(message), (error) => error && reject(error));
    });
  }
}
