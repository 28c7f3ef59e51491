import { describe, expect, onTestFinished, test } from 'vitest';
import { markName } from '../../src/discord/interactions/marked-names.ts';
import {
  playerWords,
  publicWords,
  serverWords,
  setPlayerLanguage,
  setServerLanguage,
} from '../../src/play/player/language.ts';
import { cardOf } from '../../src/rules/card.ts';
import { addLanguage, languageName, languageOf, languages, wordsFor } from '../../src/words/languages.ts';
import { createWords, sentences } from '../../src/words/words.ts';
import { startPlay } from '../support/play.ts';

const SEVEN_OF_HEARTS = { card: cardOf(7, 2) };

describe('a catalogue', () => {
  const polish = createWords(
    'pl',
    {
      'language.locale': 'pl',
      'language.lists': 'pl',
      'place.name': '{form, select, gen {kolumny {name}} other {kolumna {name}}}',
      'card.name': '{rank} {suit, select, hearts {kier} other {inny}}',
      'date.day': '{date, date, long}',
      moves: '{count, plural, one {# ruch} few {# ruchy} other {# ruchów}}',
      to: '{card} do {place_gen}, czyli {place}',
    },
    { text: '{text}', untranslated: 'Not yet, {name}' },
  );

  test('has its own plurals, numbers, dates, lists and durations', () => {
    expect([1, 22, 25].map((count) => polish.say('moves', { count }))).toEqual(['1 ruch', '22 ruchy', '25 ruchów']);
    expect(polish.tell(1_000_000).replace(/\s/g, ' ')).toBe('1 000 000');
    expect(polish.tell({ day: '2026-03-04' })).toBe('4 marca 2026');
    expect(polish.tell(['a', 'b', 'c'])).toBe('a, b i c');
    expect(polish.duration(120 * 60_000)).toBe('2 godziny');
  });

  test('asks for the form of a value, and names cards in words only for a screen reader', () => {
    const values = { card: SEVEN_OF_HEARTS, place: { place: '3' } };
    expect(polish.say('to', values)).toMatch(/^7♥\W? do kolumny 3, czyli kolumna 3$/);
    expect(polish.spoken.say('to', values)).toBe('7 kier do kolumny 3, czyli kolumna 3');
  });

  test("falls back for a key that it lacks, and leaves a player's text alone", () => {
    expect(polish.say('untranslated', { name: "{x} <b>'" })).toBe("Not yet, {x} <b>'");
  });
});

describe('the choice of language', () => {
  test('there are nine, each named in itself', () => {
    expect(languages().toSorted()).toEqual(['de', 'en', 'es', 'fr', 'ja', 'pl', 'pt-BR', 'ru', 'tr']);
    expect(['de', 'ru', 'ja'].map(languageName)).toEqual(['Deutsch', 'Русский', '日本語']);
  });

  test.each([
    ['es-419', 'es'],
    ['es-ES', 'es'],
    ['en-GB', 'en'],
    ['pt-BR', 'pt-BR'],
    ['ko', null],
    [undefined, null],
  ])('%s is served by %s', (locale, language) => {
    expect(languageOf(locale)).toBe(language);
  });

  test('a new catalogue is used without code, with English for what it lacks', () => {
    onTestFinished(addLanguage('it', { 'button.undo': 'Annulla' }));
    expect([wordsFor('it').say('button.undo'), wordsFor('it').say('button.hint')]).toEqual(['Annulla', 'Hint']);
  });

  test.each([
    ['ru', 21, '21 moves'],
    ['fr', 0, '0 moves'],
    ['ja', 1, '1 move'],
  ])('what %s lacks has English plurals', (locale, count, text) => {
    onTestFinished(addLanguage('it', { 'language.locale': locale }));
    expect(wordsFor('it').say('count.moves', { count })).toBe(text);
  });

  test('a player gets their setting, else their locale, else English', () => {
    const { play } = startPlay();
    const languageFor = (locale: string) => playerWords(play, { playerId: '1', locale }).language;
    expect(['fr', 'ko'].map(languageFor)).toEqual(['fr', 'en']);
    setPlayerLanguage(play, '1', 'ja');
    expect(['fr', 'ko'].map(languageFor)).toEqual(['ja', 'ja']);
    expect(() => setPlayerLanguage(play, '1', 'klingon')).toThrow('pt-BR');
    setPlayerLanguage(play, '1', 'auto');
    expect(languageFor('fr')).toBe('fr');
  });

  test("what is public follows the admins' choice, else the server's locale, and never the player's", () => {
    const { play, ann } = startPlay();
    const actor = { ...ann.actor, locale: 'ru', serverLocale: 'de' };
    expect(publicWords(play, actor).language).toBe('de');
    setServerLanguage(play, '10', 'tr');
    expect([publicWords(play, actor).language, serverWords(play, '11', 'de').language]).toEqual(['tr', 'de']);
    expect(publicWords(play, { ...actor, guildId: null, serverLocale: undefined }).language).toBe('ru');
  });
});

test('a list joins a marked name as it would the bare one', () => {
  const names = [markName('1', 'Ana'), markName('2', 'Isabel')];
  expect(wordsFor('es').tell(names)).toBe(`${names[0]} e ${names[1]}`);
  expect(wordsFor('es').tell(['', ...names])).toBe(`, ${names[0]} e ${names[1]}`);
});

test.each([
  ['en', 'Ace hearts went home.'],
  ['fr', 'As de cœur monte à la base.'],
  ['pl', 'Do bazy trafia as kier.'],
])("a card's name has a capital only where it opens a sentence: %s", (language, text) => {
  expect(wordsFor(language).spoken.say('board.wentHome', { count: 1, cards: [{ card: cardOf(1, 2) }] })).toBe(text);
});

test("a later sentence gains that capital too, but not a fragment or a user's text", () => {
  const { say, tell } = wordsFor('en').spoken;
  const reason = { code: 'rules.move.home', values: { card: { card: cardOf(1, 2) } } };
  expect(tell(reason)).toBe('ace hearts home');
  expect(say('sentence', { reason })).toBe('Ace hearts home.');
  expect(say('read.note.movesLeftOut', { reason })).toContain('. Ace hearts home.');
  expect(say('board.redid', { move: reason })).toBe('**Redid:** ace hearts home.');
  expect(say('sentence', { reason: 'ace hearts' })).toBe('ace hearts.');
});

test('Japanese has no space after a stop or within a duration', () => {
  expect(sentences('💡', '一。', null, '二？', '三。')).toBe('💡 一。二？三。');
  expect(sentences('', 'One.', false, 'Two.')).toBe('One. Two.');
  expect([10, 150].map((minutes) => wordsFor('ja').duration(minutes * 60_000))).toEqual(['10分', '2時間30分']);
});

test('one win is not "in a row", and days are counted', () => {
  const { say } = wordsFor('en');
  expect(say('run.noCoach', { count: 1 })).toContain('your run of 1 win,');
  expect(say('run.hintCosts', { count: 2 })).toBe('A hint ends your run of 2 wins in a row.');
  expect(wordsFor('ru').say('admin.outages', { count: 1, days: 22, duration: '' })).toContain('22 дня');
});
