import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { catalogueOf, languages } from '../../src/words/languages.ts';
import { elementsOf, flatten, longestLength, TYPE } from './icu.ts';

const english = catalogueOf('en');
const VALUE_LENGTH = 12;
/** Discord's, by the kind of text. The first that matches applies. */
const LIMITS: [RegExp, number][] = [
  [/^box\..*\.(title|label)$/, 45],
  [/^button\./, 80],
  [/^(box|command|menu)\./, 100],
  [/^alt\./, 1024],
  [/./, 2000],
];

const partsOf = (message: string) => flatten(elementsOf(message));
const distinct = (items) => [...new Set(items)].sort();
const ofType = (message: string, type) => partsOf(message).filter((part) => part.type === type);

function placeholdersOf(message: string): string[] {
  const named = partsOf(message).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
  return distinct(named.map(({ value }) => value.split('_')[0])).filter((name) => name !== 'form');
}

function branchesOf(message: string): string[] {
  const selects = ofType(message, TYPE.select).filter(({ value }) => value !== 'form');
  return distinct(selects.flatMap(({ value, options }) => Object.keys(options).map((option) => `${value}=${option}`)));
}

/** What a player must be able to type, and what Discord reads as layout. */
function fixedPartsOf(message: string): string[] {
  return distinct(message.match(/\/freecell(-admin)?|^(#+|-#) |`[^`]+`/gm) ?? []);
}

test('every key is used', () => {
  const files = ['src', 'commands'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  );
  const code = files.join();
  const builtKeys = [...code.matchAll(/`((?:[a-z]+\.)+)\$\{/gi)].map(([, prefix]) => prefix);
  const isUsed = (key: string) => code.includes(`'${key}'`) || builtKeys.some((prefix) => key.startsWith(prefix));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

describe.for(languages())('%s', (language) => {
  const catalogue: Record<string, string> =
    language === 'en' ? english : JSON.parse(readFileSync(`assets/words/${language}.json`, 'utf8'));
  const shared = Object.keys(catalogue).filter((key) => key in english);

  /** Runs `check` on every message, and expects that it has nothing to say. */
  function expectNoFaults(check: (message: string, original: string, key: string) => unknown) {
    const faults = shared.flatMap((key) => {
      try {
        const found = [check(catalogue[key], english[key], key) || []].flat();
        return found.map((fault) => `${key}: ${fault}`);
      } catch (error) {
        return `${key}: ${error.message}`;
      }
    });
    expect(faults).toEqual([]);
  }
  const lacking = (wanted, given) => wanted.filter((item) => !given.includes(item));

  test('has every key, and no other', () => {
    const [wanted, given] = [Object.keys(english), Object.keys(catalogue)];
    expect({ missing: lacking(wanted, given), unknown: lacking(given, wanted) }).toEqual({ missing: [], unknown: [] });
  });

  test('has the placeholders and choices of the English', () => {
    expectNoFaults((message, original) => [
      ...lacking(placeholdersOf(message), placeholdersOf(original)).map((name) => `{${name}} is unknown`),
      // A count that only chooses between singular and plural is of no use to some languages.
      ...lacking(placeholdersOf(original), placeholdersOf(message))
        .filter((name) => !ofType(original, TYPE.plural).some(({ value }) => value === name) || original.includes('#'))
        .map((name) => `{${name}} is missing`),
      ...lacking(branchesOf(original), branchesOf(message)).map((branch) => `${branch} is missing`),
      ...ofType(message, TYPE.plural)
        .filter(({ value }) => !new RegExp(`\\{${value}, (number|plural)`).test(original))
        .map(({ value }) => `{${value}} is not always a number, so it can have no plural`),
    ]);
  });

  test('keeps commands, notation and markdown', () => {
    expectNoFaults((message, original) => [
      ...lacking(fixedPartsOf(original), fixedPartsOf(message)).map((part) => `${part} is missing`),
      ...(message.split('**').length % 2 === 0 ? ['** is not closed'] : []),
    ]);
  });

  test('has each plural form that whole numbers take, wherever it tells forms apart', () => {
    const rules = new Intl.PluralRules(catalogue['language.locale']);
    const forms = distinct(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    expectNoFaults((message) =>
      ofType(message, TYPE.plural)
        .map(({ options }) => Object.keys(options))
        .filter((given) => given.some((form) => form !== 'other' && !form.startsWith('=')))
        .flatMap((given) => lacking(forms, given).map((form) => `the plural ${form} is missing`)),
    );
  });

  test('asks only for grammatical forms that it defines', () => {
    const selects = Object.values(catalogue).flatMap((message) => ofType(message, TYPE.select));
    const defined = selects.filter(({ value }) => value === 'form').flatMap(({ options }) => Object.keys(options));
    expectNoFaults((message) => {
      const asked = partsOf(message).filter(({ type, value }) => type === TYPE.argument && value.includes('_'));
      return asked.filter(({ value }) => !defined.includes(value.split('_')[1])).map(({ value }) => `{${value}}`);
    });
  });

  test("keeps within Discord's limits", () => {
    expectNoFaults((message, _, key) => {
      const [, limit] = LIMITS.find(([kind]) => kind.test(key));
      const length = longestLength(elementsOf(message), VALUE_LENGTH);
      return length > limit && `${length} characters, of at most ${limit}`;
    });
  });
});
