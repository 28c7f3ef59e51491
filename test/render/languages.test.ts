import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../src/render/board.ts';
import { boardScene } from '../../src/render/board-scene.ts';
import { drawHelp } from '../../src/render/help.ts';
import { BOARD, FOOTER } from '../../src/render/layout.ts';
import { Palette } from '../../src/render/paint/palette.ts';
import { drawPng } from '../../src/render/paint/png.ts';
import { drawReplay, paintProgress, paintSolved } from '../../src/render/replay.ts';
import { type BoardScene, DEFAULT_LOOK, type Notice } from '../../src/render/scene.ts';
import { drawStats } from '../../src/render/stats.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { catalogueOf, ENGLISH, languages, wordsFor } from '../../src/words/languages.ts';
import { createWords, type Words } from '../../src/words/words.ts';
import { everyPicture } from '../../tools/every-picture.ts';
import { SAMPLE_STATS } from '../../tools/sample-scenes.ts';
import { faultsIn, linesOf, textOf } from './lettering.ts';
import { board, differences, inked } from './pixels.ts';

function faultsOf(words: Words, only = /./): string[] {
  const replay = () =>
    drawPng(BOARD, new Palette(DEFAULT_LOOK), (painter) => {
      paintSolved(painter, 1999, words);
      paintProgress(painter, 1888, 1999, words);
    });
  return Object.entries({ ...everyPicture(words), replay })
    .filter(([name]) => only.test(name))
    .flatMap(([name, draw]) => {
      let height = 0;
      const lines = linesOf(() => {
        height = Number(draw());
      });
      expect(lines).not.toEqual([]);
      return faultsIn(lines, height).map((fault) => `${name}: ${fault}`);
    });
}

function englishWith(catalogue: Record<string, string>): Words {
  return createWords('xx', catalogue, catalogueOf('en'));
}

describe('the words in pictures', () => {
  it.each(languages())('are whole, readable and apart in %s', (language) => {
    expect(faultsOf(wordsFor(language))).toEqual([]);
  });

  it('are found at fault when a translation is too long, or in a script that no font has', () => {
    const words = englishWith({
      'picture.stats.streakLabel': 'Gewinnserienlänge',
      'picture.stats.winsHeading': 'שלום',
    });
    expect(faultsOf(words, /^stats$/)).toEqual([
      expect.stringMatching(/"Gewinn.*…" is cut short/),
      'stats: "שלום" lacks a glyph',
    ]);
  });

  it('are cut short, and never run into each other, however long a translation is', () => {
    const keys = Object.keys(catalogueOf('en')).filter((key) => key.startsWith('picture.') && !key.endsWith('.month'));
    const words = englishWith(Object.fromEntries(keys.map((key) => [key, 'Ğçy Щд word '.repeat(12)])));
    expect(faultsOf(words).filter((fault) => !fault.endsWith('is cut short'))).toEqual([]);
  });

  it('all come from the catalogue', () => {
    const words = createWords('xx', {
      ...Object.fromEntries(Object.keys(catalogueOf('en')).map((key) => [key, 'ж'])),
      'language.locale': 'ru',
      'language.lists': 'ru',
    });
    const names = /Nguyễn Thị|Hường|Kai|Anna|dani|Ann|Ben|Bob|Cat|Cleo|Dan|Eve|Queen of the|Foundations|xX_cellar_Xx/g;
    for (const draw of Object.values(everyPicture(words)))
      expect(textOf(draw).replace(names, '')).not.toMatch(/[a-z]{2}/i);
    expect(textOf(() => drawReplay([boardScene(numberedDeal(1))], DEFAULT_LOOK, words))).toMatch(/^[a-d1-8 ]+ж ж$/);
  });

  it('give dates and numbers as the language does', () => {
    const words = englishWith({ 'language.locale': 'pl' });
    const text = textOf(() => drawStats({ ...SAMPLE_STATS, games: 12_345 }, DEFAULT_LOOK, words));
    expect(text).toMatch(/^12\s345 .* pon\. śr\. pt\. niedz\. paź lis gru /);
  });
});

describe("a board's status", () => {
  const plain: BoardScene = { ...boardScene(numberedDeal(1)), leaving: [] };
  const status = { moves: 12, par: 41 };
  const footerOf = (scene: BoardScene) =>
    linesOf(() => drawBoard(scene, DEFAULT_LOOK, ENGLISH)).filter(({ top }) => top >= FOOTER.y);
  const wordsOf = (scene: BoardScene) => footerOf(scene).map(({ text }) => text);

  it('lies in the footer, larger than the legend, and moves no card', () => {
    const [moves, par, capacity] = footerOf({ ...plain, status });
    expect([moves.text, par.text, capacity.text]).toEqual(['Moves 12', 'Par 41', 'Move up to 5 cards at once']);
    expect(moves.size).toBeGreaterThan(capacity.size);
    const picture = board({ ...plain, status });
    expect(picture).toMatchObject(BOARD);
    expect(differences(board(plain), picture).filter(({ y }) => y < FOOTER.y)).toEqual([]);
  });

  it('leaves out a par that is not known', () => {
    expect(wordsOf({ ...plain, status: { moves: 0, par: null } }).join()).toMatch(/^Moves 0,Move up/);
  });

  it('shows a notice in the colour of its tone, and keeps the moves', () => {
    const withTone = (tone: Notice['tone']) => ({
      ...plain,
      status: { ...status, notice: { text: 'This can no longer be won', tone } },
    });
    expect(wordsOf(withTone('bad'))).toEqual(['Moves 12', 'Par 41', 'This can no longer be won']);
    expect(inked(board(withTone('bad')), 'alarm', FOOTER).length).toBeGreaterThan(25_000);
    expect(inked(board(withTone('info')), 'alarm', FOOTER)).toEqual([]);
    expect(wordsOf({ ...plain, status, deadEnd: true })).toEqual(['Moves 12', 'Par 41', 'Dead end']);
  });
});

describe('the help picture', () => {
  it('teaches the rule of the game, in the colours of the look', () => {
    const fourColour = { ...DEFAULT_LOOK, fourColour: true };
    expect(textOf(() => drawHelp(DEFAULT_LOOK, STANDARD, ENGLISH))).toContain('red on black');
    expect(textOf(() => drawHelp(fourColour, STANDARD, ENGLISH))).toContain('red or orange on black or blue');
    const baker = textOf(() => drawHelp(fourColour, { ...STANDARD, variant: 'baker' }, ENGLISH));
    expect(baker).toContain('in the same suit');
    expect(baker).not.toContain('black');
  });

  it('shows only the cells that the game has', () => {
    expect(textOf(() => drawHelp(DEFAULT_LOOK, { ...STANDARD, cells: 2 }, ENGLISH))).toContain('for it. b Columns');
    expect(textOf(() => drawHelp(DEFAULT_LOOK, { ...STANDARD, cells: 0 }, ENGLISH))).not.toContain('cell a');
  });
});

describe('the win rate', () => {
  it("is the caller's figure, or a dash before the first game", () => {
    const rateOf = (scene: object) =>
      linesOf(() => drawStats({ ...SAMPLE_STATS, ...scene }, DEFAULT_LOOK, ENGLISH))[2].text;
    expect(rateOf({ games: 0, wins: 0, winRate: undefined })).toBe('–');
    expect(rateOf({ games: 1000, wins: 999, winRate: 99 })).toBe('99%');
  });
});
