import { byId, el, formatTime, link, richText, type TextContext } from './dom.ts';
import { chosenIn, openForm, selectElement } from './form.ts';
import type { Block, ButtonView, MessageView, PageAction } from './protocol.ts';
import { perform } from './server.ts';

export interface MessageContext extends TextContext {
  readonly botName: string;
}

function messageElement(message: MessageView, context: MessageContext): HTMLElement {
  const { id: messageId, usedBy } = message;
  const problem = el('p', { className: 'error', role: 'alert' });

  /** Discord's client lets nobody tap ahead of an answer. The `disabled` attribute would drop the keyboard's focus. */
  async function use(control: HTMLElement, action: PageAction): Promise<void> {
    if (control.ariaDisabled) return;
    const controls = control.closest('.message')?.querySelectorAll('.row button, .row select') ?? [];
    problem.textContent = '';
    control.ariaBusy = 'true';
    for (const each of controls) each.ariaDisabled = 'true';
    const { error = '', form } = await perform(action);
    for (const each of controls) each.ariaDisabled = null;
    control.ariaBusy = null;
    problem.textContent = error;
    if (error) problem.scrollIntoView({ block: 'nearest' });
    if (form) openForm(form, context);
  }

  function button({ style, emoji, label, url, customId = '', disabled }: ButtonView): HTMLElement {
    const face = [emoji && el('span', { ariaHidden: label ? 'true' : null }, emoji), label && el('span', {}, label)];
    if (url && !disabled) return link(url, 'button', ...face, '↗');
    const element = el('button', { className: `button ${style}`, disabled }, ...face);
    element.onclick = () => use(element, { kind: 'press', messageId, customId });
    return element;
  }

  function draw(block: Block): HTMLElement {
    switch (block.kind) {
      case 'text':
        return richText(block.markdown, context);
      case 'image': {
        const alt = el('details', {}, el('summary', {}, 'ALT'), el('p', {}, block.alt));
        return el('figure', {}, link(block.url, '', el('img', { src: block.url, alt: block.alt })), alt);
      }
      case 'file':
        return link(block.url, 'file', block.name, el('small', {}, `${block.size.toLocaleString()} bytes`));
      case 'button':
        return button(block);
      case 'select': {
        const select = selectElement(block);
        select.onchange = () =>
          use(select, { kind: 'choose', messageId, customId: block.customId, values: chosenIn(select) });
        return select;
      }
      case 'rule':
        return el('hr');
      default:
        return el('div', { className: block.kind }, ...block.blocks.map(draw));
    }
  }

  const dismiss = el('button', { className: 'plain' }, 'Dismiss message');
  dismiss.onclick = () => use(dismiss, { kind: 'dismiss', messageId });
  const marks = [message.ephemeral && 'ephemeral', message.mentionsMe && 'mentioned'].filter(Boolean);
  return el(
    'article',
    { className: ['message', ...marks].join(' ') },
    usedBy &&
      el('p', { className: 'used' }, `${usedBy.name} used `, el('span', { className: 'mention' }, usedBy.command)),
    el(
      'header',
      {},
      el('img', { className: 'avatar', src: '/bot.svg', alt: '' }),
      el('strong', {}, context.botName),
      el('span', { className: 'badge' }, 'APP'),
      el('small', {}, formatTime(message.time, 't', context.locale), message.edited && ' (edited)'),
    ),
    message.loading && el('p', { className: 'thinking' }, `${context.botName} is thinking…`),
    ...message.blocks.map(draw),
    problem,
    message.ephemeral && el('small', {}, 'Only you can see this • ', dismiss),
  );
}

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
