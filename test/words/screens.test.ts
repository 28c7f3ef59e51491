import { expect, onTestFinished, test, vi } from 'vitest';
import { warmUp } from '../../src/render/board.ts';
import { addLanguage, catalogueOf, ENGLISH, languages, wordsFor } from '../../src/words/languages.ts';
import { deadEndLine } from '../support/board.ts';
import { startWorld } from '../support/bot.ts';
import { wrappedRows } from '../support/phone.ts';
import { commands } from '../support/screens.ts';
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

  // What follows holds the thread, and an answer still on its way would time out and be sent again.
  await world.stop();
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

/** Its one move takes the 5♥ from a six to the other, and back. */
const DEAD_FROM_THE_START = `Foundations: H-0 C-0 D-0 S-0
Freecells: KC KD KH KS
: AC 2C 3C 4C 5C 6C 5H
: AD 2D 3D 4D 5D 6D 6S
: AH 2H 3H 4H 6H 7C 9C
: AS 2S 3S 4S 5S 7D 9S
: 7H 8C 8D TC 9D
: 7S 8H 8S TS 9H
: TD JC JD QC QD
: TH JH JS QS QH`;

// Their rows depend on the words, or on a way of playing that the walk does not take.
test.for(languages())('settings and dead ends fit a phone in %s', { tags: ['slow'] }, async (language) => {
  const { ann } = await startWorld();
  const locale = { en: 'en-US', es: 'es-ES' }[language] ?? language;
  ann.user.locale = locale;
  const fits = (message) => expect(wrappedRows(message)).toEqual([]);
  const stuck = await commands(ann, 'new deal:1', `move moves:${deadEndLine(1)}`);
  expect(stuck.rows[4]).toContain(wordsFor(language).say('button.acceptCoach'));
  fits(stuck);

  const { ann: other } = await startWorld();
  other.user.locale = locale;
  await commands(other, 'new deal:1', 'move moves:3a');
  fits(await other.run('/freecell import', { board: DEAD_FROM_THE_START }).final());
  const undone = await commands(other, 'move moves:12', 'undo');
  expect(undone.rows[4]).toEqual(
    ['restart', 'new', 'takeBack'].map((name) => wordsFor(language).say(`button.${name}`)),
  );
  fits(undone);

  const options = ['four-colour', 'high-contrast', 'marks', 'text-board', 'pick', 'coach', 'duels', 'reminder'];
  for (const isOn of [true, false])
    fits(await commands(ann, `settings ${options.map((name) => `${name}:${isOn}`).join(' ')}`));
});
