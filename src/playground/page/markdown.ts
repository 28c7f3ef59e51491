/** Discord's markdown as a tree. A string is plain text. */
export type Markup =
  | string
  | { readonly tag: Tag; readonly children: readonly Markup[] }
  | { readonly tag: 'link'; readonly url: string; readonly children: readonly Markup[] }
  | { readonly tag: 'mention'; readonly sign: '@' | '#'; readonly id: string }
  | { readonly tag: 'command'; readonly name: string }
  | { readonly tag: 'time'; readonly seconds: number; readonly style: string };

type Tag =
  | 'strong'
  | 'em'
  | 'u'
  | 's'
  | 'mark'
  | 'code'
  | 'pre'
  | 'h1'
  | 'h2'
  | 'h3'
  | 'small'
  | 'blockquote'
  | 'ul'
  | 'ol'
  | 'li';

type Rule = readonly [pattern: RegExp, build: (match: RegExpExecArray) => Markup];

const wrap =
  (tag: Tag): Rule[1] =>
  ([, inner]) => ({ tag, children: parse(inner, INLINE_RULES) });

const list =
  (tag: Tag): Rule[1] =>
  ([lines]) => ({
    tag,
    children: lines
      .trimEnd()
      .split('\n')
      .map((line) => ({ tag: 'li', children: parse(line.replace(/^ *\S+ +/, ''), INLINE_RULES) })),
  });

const INLINE_RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/```(?:[\w+-]+\n)?\n*([\s\S]+?)\n*```\n?/y, ([, code]) => ({ tag: 'pre', children: [code] })],
  [/(``?)([\s\S]*?[^`])\1(?!`)/y, ([, , code]) => ({ tag: 'code', children: [code] })],
  [/\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/y, wrap('strong')],
  [/__((?:\\[\s\S]|[^\\])+?)__(?!_)/y, wrap('u')],
  [/\*(?=\S)((?:\*\*|\\[\s\S]|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap('em')],
  [/\b_((?:__|\\[\s\S]|[^\\_])+?)_\b/y, wrap('em')],
  [/~~([\s\S]+?)~~/y, wrap('s')],
  [/\|\|([\s\S]+?)\|\|/y, wrap('mark')],
  [/<(@|#)[!&]?(\d+)>/y, ([, sign, id]) => ({ tag: 'mention', sign: sign === '#' ? '#' : '@', id })],
  [/<\/([-_'\p{L}\p{N} ]+):\d+>/uy, ([, name]) => ({ tag: 'command', name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = 'f']) => ({ tag: 'time', seconds: +seconds, style })],
  [/<a?(:\w+:)\d+>/y, ([, name]) => name],
  [/\[([^[\]]+)]\(<?(https?:\/\/[^\s>)]+)>?\)/y, ([, text, url]) => ({ tag: 'link', url, children: [text] })],
  // Discord shows a link to a message as its channel.
  [/https:\/\/discord\.com\/channels\/[@\w]+\/(\d+)(?:\/\d+)?/y, ([, id]) => ({ tag: 'mention', sign: '#', id })],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url]) => ({ tag: 'link', url, children: [url] })],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url]) => ({ tag: 'link', url, children: [url] })],
];

/** Each starts a line and takes its line break with it. */
const LINE_RULES: readonly Rule[] = [
  [/^# +(.+)\n?/my, wrap('h1')],
  [/^## +(.+)\n?/my, wrap('h2')],
  [/^### +(.+)\n?/my, wrap('h3')],
  [/^-# +(.+)\n?/my, wrap('small')],
  [/(?:^ *[-*] +.+\n?)+/my, list('ul')],
  [/(?:^ *\d+\. +.+\n?)+/my, list('ol')],
];

const quote = (text: string): Markup => ({
  tag: 'blockquote',
  children: parse(text, [...LINE_RULES, ...INLINE_RULES]),
});

const QUOTE_RULES: readonly Rule[] = [
  [/^>>> ([\s\S]*)/my, ([, text]) => quote(text)],
  [/(?:^> .*\n?)+/my, ([lines]) => quote(lines.replace(/^> /gm, '').trimEnd())],
];

export const parseMarkdown = (text: string) => parse(text, [...QUOTE_RULES, ...LINE_RULES, ...INLINE_RULES]);

function parse(text: string, rules: readonly Rule[]): Markup[] {
  const nodes: Markup[] = [];
  for (let at = 0; at < text.length; ) {
    const [node, length] = readAt(text, at, rules);
    const last = nodes.at(-1);
    if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

function readAt(text: string, at: number, rules: readonly Rule[]): [node: Markup, length: number] {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [build(match), match[0].length];
  }
  return [text[at], 1];
}
