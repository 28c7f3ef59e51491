import { byId, el } from './dom.ts';
import type { RpcAnswer, Screen } from './protocol.ts';
import { perform, viewer, viewerQuery } from './server.ts';

const FOCUSED = 0;
const PICTURE_IN_PICTURE = 1;

const panel = byId('activity', HTMLElement);
const container = byId('frames', HTMLElement);
const notice = byId('notice', HTMLElement);
const resize = byId('resize', HTMLButtonElement);
const enter = byId('enter', HTMLButtonElement);
/** By player. One who is switched away from keeps theirs running, so that the next player sees them there. */
const frames = new Map<number, ActivityFrame>();
let layout = FOCUSED;

function setLayout(mode: number): void {
  layout = mode;
  panel.className = mode === FOCUSED ? 'focused' : 'small';
  resize.textContent = mode === FOCUSED ? 'Minimise' : 'Expand';
  for (const frame of frames.values()) frame.report('ACTIVITY_LAYOUT_MODE_UPDATE', { layout_mode: mode });
}

function showNotice(text: string): void {
  notice.textContent = text;
}

/** Hides every frame but this one. They keep their size, as an Activity that is never shown would have none. */
export function showFrame(shown?: ActivityFrame): void {
  panel.ariaHidden = shown ? null : 'true';
  for (const frame of frames.values()) frame.element.ariaHidden = frame === shown ? null : 'true';
  if (!shown) showNotice('');
}

function frameFor(url: string | undefined, title: string): ActivityFrame | undefined {
  const { player } = viewer();
  const old = frames.get(player);
  if (old?.url === url) return old;
  if (url || old?.viewer === viewerQuery()) {
    old?.remove();
    frames.delete(player);
  }
  if (!url) return undefined;
  const frame = new ActivityFrame(url, viewerQuery(), title, showNotice);
  frames.set(player, frame);
  container.append(frame.element);
  setLayout(FOCUSED);
  return frame;
}

export function showActivity({ activity, botName, players }: Screen): void {
  const participants = activity?.participants ?? [];
  const names = participants.map(({ global_name, username }) => global_name ?? username).join(', ');
  const frame = frameFor(activity?.url, `${botName} for ${players[viewer().player].name}`);
  showFrame(frame);
  frame?.report('ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE', { participants });
  byId('participants', HTMLElement).textContent = names;

  enter.hidden = !activity || frame !== undefined;
  enter.title = names ? `Join ${names} in the Activity` : 'Launch the Activity';
  enter.ariaLabel = enter.title;
  enter.textContent = names ? 'Join' : '▶\ufe0e';
  enter.onclick = async () => {
    const { error = '' } = await perform({ kind: 'activity', action: names ? 'join' : 'launch' });
    byId('problem', HTMLElement).textContent = error;
  };
}

resize.onclick = () => setLayout(layout === FOCUSED ? PICTURE_IN_PICTURE : FOCUSED);
notice.onclick = () => showNotice('');
byId('leave', HTMLButtonElement).onclick = () => perform({ kind: 'activity', action: 'leave' });

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const UNKNOWN_ERROR = 1000;
const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-pointer-lock';

/** One player's Activity. It carries the SDK's messages to the server, and sends the events that the SDK asked for. */
class ActivityFrame {
  readonly element: HTMLIFrameElement;
  readonly url: string;
  /** As in the address. It stays this player's while the page shows another. */
  readonly viewer: string;
  readonly #subscribed = new Set<string>();
  /** The latest data of each event, as JSON. */
  readonly #states = new Map<string, string>();
  readonly #removal = new AbortController();
  readonly #onNotice: (text: string) => void;

  constructor(url: string, viewer: string, title: string, onNotice: (text: string) => void) {
    this.url = url;
    this.viewer = viewer;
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
    const { rpc, error } = await perform({ kind: 'rpc', cmd, args }, this.viewer);
    return rpc ?? { evt: 'ERROR', data: { code: UNKNOWN_ERROR, message: error } };
  }

  async #hear({ source, data: message }: MessageEvent): Promise<void> {
    if (source !== this.element.contentWindow || !Array.isArray(message)) return;
    const [opcode, payload] = message;
    if (opcode === CLOSE) await perform({ kind: 'activity', action: 'leave' }, this.viewer);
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
