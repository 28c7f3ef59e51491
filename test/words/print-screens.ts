import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { languageOf } from '../../src/words/languages.ts';
import { wrappedRows } from '../support/phone.ts';
import { startWorldToWalk, walk } from '../support/walker.ts';
import { ALL_SCREENS, textsOn } from './texts.ts';

const locales = (process.env.LOCALE ?? 'en-US').split(',');

// For whoever reads a translation over: every screen's lines, each once, and its rows of buttons.
test.for(locales)('prints the screens in %s', { timeout: 400_000 }, async (locale) => {
  expect(languageOf(locale), `a catalogue for ${locale}`).not.toBeNull();
  const world = await startWorldToWalk();
  world.server.locale = locale;
  world.ann.user.locale = locale;
  await world.start();
  const shapes = new Set<string>();
  const isNew = (line: string) => {
    // A position's alt text differs from the last only in its cards.
    const shape = (line.length > 250 && /1.*2.*3.*4.*5.*6.*7.*8/.test(line) ? line.slice(0, 22) : line).replace(
      /[\dAJQK]+[♠♣♥♦]\ufe0e?|\d+/g,
      '',
    );
    return !shapes.has(shape) && shapes.add(shape);
  };
  const printed: string[] = [];
  for await (const sight of walk(world, { locale, screens: ALL_SCREENS })) {
    const { rows } = sight.message;
    const labels = rows.flat();
    const lines = [
      ...textsOn(sight).flatMap((text) => (labels.includes(text) ? [] : text.split('\n'))),
      ...rows.map((row) => `[${row.join('] [')}]`),
      ...wrappedRows(sight.message).map((row) => `TOO WIDE: ${row.join(' | ')}`),
    ].filter(isNew);
    if (lines.length > 0) printed.push(`\n== ${sight.path}`, ...lines);
  }
  mkdirSync('screenshots', { recursive: true });
  writeFileSync(join('screenshots', `screens-${locale}.txt`), `${printed.join('\n')}\n`);
});
