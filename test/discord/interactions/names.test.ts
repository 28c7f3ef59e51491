import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unmarked } from '../../../src/discord/interactions/marked-names.ts';
import { nameText as markedText } from '../../../src/discord/interactions/names.ts';
import { tidyName } from '../../../src/play/player/names.ts';
import { parseMarkdown } from '../../../src/playground/page/markdown.ts';

const nameText = (playerId: string, name: string | null) => unmarked(markedText(playerId, name));

const asRead = (name: string) =>
  parseMarkdown(`${nameText('1', name)} won`).map((node) =>
    typeof node === 'string' ? node.replace(/[\u200b\u2068\u2069]/g, '') : node,
  );

test.each([
  '**Ann**',
  '||a|| `b` ~~c~~ _d_',
  '<@12> <#3> <t:1>',
  '[x](https://a.bc)',
  '<:a:1> :smile:',
  '# Big',
  '-# a',
  '> a',
  '1. Ann',
  'a\\',
])('%s reads as it was written', (name) => expect(asRead(name)).toEqual([`${name} won`]));

test('any mix of markup stays text, within 66 characters', () => {
  const name = fc.string({ unit: fc.constantFrom(...'*_~`|<>@#[]():/\\.-1a א🂡'), minLength: 1, maxLength: 40 });
  const staysText = fc.property(name.filter(tidyName), (given) => {
    expect(asRead(given)).toEqual([`${tidyName(given)} won`]);
    expect(nameText('1', given).length).toBeLessThanOrEqual(66);
  });
  fc.assert(staysText, { seed: 1, numRuns: 500 });
});

test.each(['discord.gg/abc', 'https://evil.example', 'www.evil.example', '@everyone'])(
  'Discord cannot find %s in the raw text',
  (name) => expect(nameText('1', name)).not.toMatch(/gg\/|:\/\/|www\.|@e/),
);

test('a name cannot turn or break the line that it is on', () => {
  expect(nameText('1', 'A\u202enn\u2066\nLee')).toBe('Ann Lee');
  expect(nameText('1', 'שרה')).toBe('\u2068שרה\u2069');
  expect(nameText('1', `A${'\u0301'.repeat(30)}`)).toBe(`A${'\u0301'.repeat(3)}`);
});

test.each(['john.doe', 'AC/DC', 'Zoë', 'さくら', '👩‍🚀'])('%s is left alone', (name) =>
  expect(nameText('1', name)).toBe(name),
);

test.each([null, '', ' ', '\u3164', '\u2800\u2800', '\u200b\u200d', '\u0301'])('%j gives a mention', (name) =>
  expect(nameText('1', name)).toBe('<@1>'),
);
