import { expect, test } from 'vitest';
import { plain } from '../../../src/discord/interactions/words.ts';
import { clock } from '../../../src/words/words.ts';

test.each([
  [0, '0:00'],
  [59_600, '1:00'],
  [247_000, '4:07'],
  [3_723_000, '1:02:03'],
])('%i ms reads %s', (ms, text) => expect(clock(ms)).toBe(text));

test.each([
  ['Move 2 (4b): Cell b already holds Q♣.', 'Move 2 (4b): Cell b already holds Q♣.'],
  ['**a** _b_ ||c|| `d` ~~e~~', '\\*\\*a\\*\\* \\_b\\_ \\|\\|c\\|\\| \\`d\\` \\~\\~e\\~\\~'],
  ['<@1> @everyone', '\\<@\u200b1> @\u200beveryone'],
  ['[x](https://a.b) :smile:', '\\[x](https\\://a.b) \\:smile:'],
  ['# a\n> b', '\\# a > b'],
])('%s stays text', (text, escaped) => expect(plain(text)).toBe(escaped));
