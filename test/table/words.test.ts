import { expect, onTestFinished, test } from 'vitest';
import { addLanguage } from '../../src/words/languages.ts';
import { createWords } from '../../src/words/words.ts';
import { startWorld } from '../support/bot.ts';
import { startWorldWithTable } from '../support/table.ts';

test('the page is given what a language lacks in English, with English plurals', async () => {
  onTestFinished(
    addLanguage('uk', { 'language.locale': 'uk', 'count.cards': '{count, plural, one {# карта} other {# карт}}' }),
  );
  const { origin } = await startWorldWithTable();
  const { language, catalogue, fallback } = await (await fetch(`${origin}/api/start?locale=uk`)).json();
  const { say } = createWords(language, catalogue, fallback);
  expect([say('count.cards', { count: 21 }), say('count.moves', { count: 21 })]).toEqual(['21 карта', '21 moves']);
});

test.each([
  ['on', startWorldWithTable, true],
  ['off', startWorld, false],
])('help explains lines and the solver, and names the table only if it is on: %s', async (_, start, isNamed) => {
  const { ann } = await start();
  const { text } = await ann.press(await ann.run('/freecell help').final(), 'Buttons').final();
  expect(text).toContain('A line is a series of moves, and the solver is');
  expect(text.includes('/freecell table')).toBe(isNamed);
});
