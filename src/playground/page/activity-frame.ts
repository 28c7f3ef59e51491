import { el } from './dom.ts';
import type { RpcAnswer } from './protocol.ts';
import { perform } from './server.ts';

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const UNKNOWN_ERROR = 1000;
const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-pointer-lock';

/** One player's Activity. It carries the SDK's messages to the server, and sends the events that the SDK asked for. */
export class ActivityFrame {
  readonly element: HTMLIFrameElement;
  readonly url: string;
  /** As in the address. It stays this player's while the page shows another. */
  readonly seat: string;
  readonly #subscribed = new Set<string>();
  /** The latest data of each event, as JSON. */
  readonly #states = new Map<string, string>();
  readonly #removal = new AbortController();
  readonly #onNotice: (text: string) => void;

  constructor(url: string, seat: string, title: string, onNotice: (text: string) => void) {
    this.url = url;
    this.seat = seat;
    this.#onNotice = onNotice;
    const platform = matchMedia('(pointer: coarse)').matches ? 'mobile' : 'desktop';
    this.element = el('iframe', { src: `${url}&platform=${platform}`, title });
    this.element.setAttribute('sandbox', SANDBOX);
    addEventListener('message', (event) => void this.#hear(event), { signal: this.#removal.signal });
  }

  report(evt: string, data: object): void {
    if (this.#states.get(evt) === JSON.stringify(data)) return;
    this.#states.set(evt, JSON.stringify(data));
    this.#dispatch(evt);
  }

  remove(): void {
    this.#removal.abort();
    this.element.remove();
  }

  #post(opcode: number, data: object): void {
    this.element.contentWindow?.postMessage([opcode, data], location.origin);
  }

  #dispatch(evt: string): void {
    const state = this.#subscribed.has(evt) && this.#states.get(evt);
    if (state) this.#post(FRAME, { cmd: 'DISPATCH', evt, data: JSON.parse(state), nonce: null });
  }

  async #ask(cmd: string, args: unknown): Promise<RpcAnswer> {
    const { rpc, error } = await perform({ kind: 'rpc', cmd, args }, this.seat);
    return rpc ?? { evt: 'ERROR', data: { code: UNKNOWN_ERROR, message: error } };
  }

  async #hear({ source, data: message }: MessageEvent): Promise<void> {
    if (source !== this.element.contentWindow || !Array.isArray(message)) return;
    const [opcode, payload] = message;
    if (opcode === CLOSE) await perform({ kind: 'activity', action: 'leave' }, this.seat);
    if (opcode === HANDSHAKE) {
      this.#subscribed.clear();
      const { evt, data } = await this.#ask('HANDSHAKE', payload);
      if (evt === 'ERROR') this.#post(CLOSE, data);
      else this.#post(FRAME, { cmd: 'DISPATCH', evt, data, nonce: null });
    }
    if (opcode !== FRAME) return;
    const { cmd, args, nonce, evt: wanted } = payload;
    const { evt, data, notice } = await this.#ask(cmd, { ...args, evt: wanted });
    this.#post(FRAME, { cmd, evt, data, nonce });
    if (notice) this.#onNotice(notice);
    if (cmd === 'UNSUBSCRIBE') this.#subscribed.delete(wanted);
    if (cmd !== 'SUBSCRIBE' || evt === 'ERROR') return;
    this.#subscribed.add(wanted);
    this.#dispatch(wanted);
  }
}
