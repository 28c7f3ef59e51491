import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/playground/page/markdown.ts';

const show = (nodes) =>
  nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const { tag, children, ...fields } = node;
      return `${tag}(${[...Object.values(fields), ...(children ? [show(children)] : [])]})`;
    })
    .join('');

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'strong(a) em(b) em(c) u(d) s(e) mark(f)'],
  ['***a*** **b *c* d**', 'strong(em(a)) strong(b em(c) d)'],
  ['snake_case_name and 2 * 3 * 4', 'snake_case_name and 2 * 3 * 4'],
  ['\\*\\*a\\*\\* \\<@1> \\n', '**a** <@1> \\n'],
  ['**a\\***', 'strong(a*)'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['```text\n# a\n  <@1>\n```\nb', 'pre(# a\n  <@1>)b'],
  ['# a\n## b\n### c\n-# d\ne # f', 'h1(a)h2(b)h3(c)small(d)e # f'],
  ['- a\n- **b**\n1. c\n2. d', 'ul(li(a)li(strong(b)))ol(li(c)li(d))'],
  ['> a\n> - b\nc\n>>> d\ne', 'blockquote(a\nul(li(b)))c\nblockquote(d\ne)'],
  ['<@1> <@&2> <#3> </toy go:4>', 'mention(@,1) mention(@,2) mention(#,3) command(toy go)'],
  ['https://discord.com/channels/1/2/3.', 'mention(#,2).'],
  ['<t:60> <t:60:R> <t:60:x>', 'time(60,f) time(60,R) <t:60:x>'],
  ['[a](https://a.example) https://b.example.', 'link(https://a.example,a) link(https://b.example,https://b.example).'],
  ['[a](javascript:alert(1)) <b>c</b>', '[a](javascript:alert(1)) <b>c</b>'],
])('%j', (text, expected) => {
  expect(show(parseMarkdown(text))).toBe(expected);
});
