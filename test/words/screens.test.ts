import { expect, onTestFinished, test, vi } from 'vitest';
import { warmUp } from '../../src/render/board.ts';
import { addLanguage, catalogueOf, ENGLISH, languages, wordsFor } from '../../src/words/languages.ts';
import { wrappedRows } from '../support/phone.ts';
import { startWorldToWalk, walk } from '../support/walker.ts';
import { pseudoCatalogue } from './icu.ts';
import { ALL_SCREENS, textsOn } from './texts.ts';

/** One of Discord's that has no catalogue. */
const PSEUDO = 'bg';
const MAX_CONTENT = 2000;
/** Notation and exports, Discord's own markup, and what users named. */
const NOT_ENGLISH = /```[^`]*```|`[^`]*`|<[@#t][^>]*>|https?:\S+|Europe\/Paris|UTC|Ann|Bob|Cat/g;

/** Notes each text that is put into the pseudo-language, so that it can be said again in any other. */
function eavesdrop() {
  const said = new Map<string, (words) => string>();
  for (const isSpoken of [false, true]) {
    const voiceOf = (words) => (isSpoken ? words.spoken : words);
    const pseudo = voiceOf(wordsFor(PSEUDO));
    for (const method of ['say', 'tell']) {
      const original = pseudo[method];
      pseudo[method] = (...given) => {
        const text = original(...given);
        said.set(text, (words) => voiceOf(words)[method](...given));
        return text;
      };
    }
  }
  return said;
}

test('every screen comes from the catalogue, and fits a phone and a message in every language', {
  tags: ['slow'],
  timeout: 400_000,
}, async () => {
  const real = languages();
  onTestFinished(addLanguage(PSEUDO, pseudoCatalogue(catalogueOf('en'))));
  const said = eavesdrop();
  const world = await startWorldToWalk();
  world.server.locale = PSEUDO;
  world.ann.user.locale = PSEUDO;
  await world.start();
  // The first board in a look is drawn once in English, to find its colours.
  for (const fourColour of [false, true])
    for (const highContrast of [false, true]) warmUp({ fourColour, highContrast });
  // Words inside pictures cannot be read back, but a picture that was given no language asks English for them.
  const english = vi.spyOn(ENGLISH, 'say');
  onTestFinished(() => english.mockRestore());

  const faults = new Set<string>();
  const messages = new Map<string, object>();
  for await (const sight of walk(world, { locale: PSEUDO, screens: ALL_SCREENS })) {
    const { content, components, rows } = sight.message;
    // Its labels spell out each card for a screen reader, and may wrap.
    if (!sight.path.startsWith('text board')) messages.set(content + rows, { content, components, rows });
    for (const text of textsOn(sight))
      for (const [word] of text.replace(NOT_ENGLISH, '').matchAll(/\p{Script=Latin}{3,}/gu))
        faults.add(`"${word}" is in the code: ${text.slice(0, 80)}`);
  }
  for (const [key] of english.mock.calls) faults.add(`${key} was said in English`);

  const longestFirst = [...said].filter(([text]) => /[а-я]/.test(text)).sort(([a], [b]) => b.length - a.length);
  for (const words of real.map((language) => wordsFor(language))) {
    const translate = (text: string) =>
      longestFirst.reduce(
        (sofar, [part, say]) => (sofar.includes(part) ? sofar.replaceAll(part, say(words)) : sofar),
        text,
      );
    const labelOf = (label: string) => said.get(label)?.(words) ?? label;
    for (const { content, components, rows } of messages.values()) {
      if (translate(content).length > MAX_CONTENT) faults.add(`${words.language}: too long: ${translate(content)}`);
      const translated = components.map((row) => ({
        components: row.components.map((control) => ({ ...control, label: labelOf(control.label) })),
      }));
      for (const labels of wrappedRows({ components: translated, rows }))
        faults.add(`${words.language}: ${labels.map(labelOf).join(' | ')} is too wide`);
    }
  }
  expect([...faults]).toEqual([]);
  expect(messages.size).toBeGreaterThan(100);
});
