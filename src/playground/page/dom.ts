import { type Markup, parseMarkdown } from './markdown.ts';

type Child = Node | string | false | undefined;

/** Strings become text nodes. Nothing on this page is ever parsed as HTML. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
  return element;
}

export function link(href: string, className: string, ...children: Child[]): HTMLAnchorElement {
  return el('a', { href, className, target: '_blank', rel: 'noreferrer' }, ...children);
}

export interface TextContext {
  /** Of users, roles and channels, by id. */
  readonly names: Readonly<Record<string, string>>;
  readonly locale?: string;
  /** Puts a line in the command box. */
  readonly type: (line: string) => void;
}

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNKNOWN = { '@': 'unknown-user', '#': 'unknown' };

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function formatTime(time: number, style: string, locale?: string): string {
  if (style !== 'R') return new Date(time).toLocaleString(locale, TIME_STYLES[style]);
  const seconds = (time - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function richText(markdown: string, context: TextContext): HTMLElement {
  return el('div', { className: 'text' }, ...parseMarkdown(markdown).map((node) => draw(node, context)));
}

function draw(node: Markup, context: TextContext): Node | string {
  if (typeof node === 'string') return node;
  switch (node.tag) {
    case 'mention':
      return el(
        'span',
        { className: 'mention' },
        (context.names[node.id] ?? UNKNOWN[node.sign]).replace(/^@?/, node.sign),
      );
    case 'command':
      return el('button', { className: 'mention', onclick: () => context.type(`/${node.name} `) }, `/${node.name}`);
    case 'time':
      return el(
        'time',
        { title: formatTime(node.seconds * 1000, 'F', context.locale) },
        formatTime(node.seconds * 1000, node.style, context.locale),
      );
    case 'link':
      return link(node.url, '', ...node.children.map((child) => draw(child, context)));
    default:
      return el(node.tag, {}, ...node.children.map((child) => draw(child, context)));
  }
}
