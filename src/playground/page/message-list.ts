import { byId } from './dom.ts';
import { type MessageContext, messageElement } from './message.ts';
import type { MessageView } from './protocol.ts';

const NEAR_END_PX = 60;
const CONTROLS = '.row button, .row select';

const list = byId('messages', HTMLElement);
let shown = new Map<string, { json: string; element: HTMLElement }>();
let latestRequest = 0;

/** Redraws only the messages that changed, once their pictures have loaded, so that nothing flickers or jumps. */
export async function showMessages(messages: readonly MessageView[], context: MessageContext): Promise<void> {
  const request = ++latestRequest;
  const next: typeof shown = new Map();
  for (const message of messages) {
    const [json, old] = [JSON.stringify(message), shown.get(message.id)];
    next.set(message.id, old?.json === json ? old : { json, element: messageElement(message, context) });
  }
  const fresh = [...next].filter(([, { element }]) => !element.isConnected);
  const pictures = fresh.flatMap(([, { element }]) => [...element.querySelectorAll('img')]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  if (request !== latestRequest) return;

  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
  const hasNew = fresh.some(([id]) => !shown.has(id));
  for (const [id, { element }] of shown) if (!next.has(id)) element.remove();
  let previous: HTMLElement | undefined;
  for (const [id, { element }] of next) {
    const old = shown.get(id)?.element;
    if (!old) list.insertBefore(element, previous ? previous.nextSibling : list.firstChild);
    else if (old !== element) replace(old, element);
    previous = element;
  }
  shown = next;
  if (atEnd || hasNew) list.scrollTop = list.scrollHeight;
}

/** The keyboard focus stays on the control in the same place. */
function replace(old: HTMLElement, element: HTMLElement): void {
  const { activeElement } = document;
  const focused = activeElement ? [...old.querySelectorAll(CONTROLS)].indexOf(activeElement) : -1;
  old.replaceWith(element);
  element.querySelectorAll<HTMLElement>(CONTROLS)[focused]?.focus({ preventScroll: true });
}
