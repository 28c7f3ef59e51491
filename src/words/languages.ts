import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { type Catalogue, createWords, type Words } from './words.ts';

const FOLDER = dirname(createRequire(import.meta.url).resolve('#assets/words/en.json'));

function readCatalogue(language: string): Catalogue {
  return JSON.parse(readFileSync(join(FOLDER, `${language}.json`), 'utf8'));
}

const english = readCatalogue('en');

/** Each file in the folder is a language, and is read only when it is wanted. */
const readers = new Map<string, () => Catalogue>(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .map((language) => [language, () => (language === 'en' ? english : readCatalogue(language))]),
);
const inUse = new Map<string, Words>();

export function languages(): string[] {
  return [...readers.keys()];
}

/** For a catalogue that is not a file, such as a pseudo-locale. Returns a way to take it out again. */
export function addLanguage(language: string, catalogue: Catalogue): () => void {
  const before = readers.get(language);
  readers.set(language, () => catalogue);
  inUse.delete(language);
  return () => {
    if (before) readers.set(language, before);
    else readers.delete(language);
    inUse.delete(language);
  };
}

/** The language that serves a locale such as `es-419`, if one does. */
export function languageOf(locale: string | null | undefined): string | null {
  if (!locale) return null;
  const base = (tag: string) => tag.split('-')[0];
  return readers.has(locale) ? locale : (languages().find((language) => base(language) === base(locale)) ?? null);
}

/** In the language itself: `Deutsch`. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** A language's messages as written, read afresh and not kept. */
export function catalogueOf(language: string): Catalogue {
  return readers.get(language)?.() ?? {};
}

/** Unlike `wordsFor`, this does not keep the catalogue in memory. */
export function freshWords(language: string): Words {
  return createWords(language, catalogueOf(language), english);
}

const commandTextsByReader = new Map<unknown, ReadonlyMap<string, string>>();

/** Each `command.*` text of a language, by its key. Every try at registering needs them, but not their catalogue. */
export function commandTexts(language: string): ReadonlyMap<string, string> {
  const reader = readers.get(language);
  const known = commandTextsByReader.get(reader);
  if (known) return known;
  const words = freshWords(language);
  const codes = Object.keys(english).filter((code) => code.startsWith('command.'));
  const texts = new Map(codes.map((code) => [code, words.tell({ code, values: {} })]));
  commandTextsByReader.set(reader, texts);
  return texts;
}

/** The words of the first of these locales that has a catalogue, or else English. */
export function wordsFor(...locales: (string | null | undefined)[]): Words {
  const language = locales.map(languageOf).find(Boolean) ?? 'en';
  const words = inUse.get(language) ?? freshWords(language);
  inUse.set(language, words);
  return words;
}

export const ENGLISH = wordsFor('en');
