import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardName } from '../../src/index.ts';
import { describePosition } from '../../src/render/alt-text.ts';
import { boardScene, pickedScene } from '../../src/render/board-scene.ts';
import { helpAltText } from '../../src/render/help.ts';
import { LONGEST_TEXT_BOARD, textBoard } from '../../src/render/text-board.ts';
import { DECK, suitOf } from '../../src/rules/card.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { CELLS, COLUMNS } from '../../src/rules/place.ts';
import type { Position } from '../../src/rules/position.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { catalogueOf, ENGLISH, languages, wordsFor } from '../../src/words/languages.ts';
import { createWords } from '../../src/words/words.ts';
import { anyPosition, anyRuleset, sketch } from '../support/games.ts';
import { RULESETS } from './lettering.ts';

/** The longest to describe: nothing at home, and the whole deck heaped anywhere, so that most places say "empty". */
const anyHeap: fc.Arbitrary<Position> = fc
  .tuple(anyRuleset, fc.shuffledSubarray([...DECK], { minLength: 52 }), fc.integer({ min: 1, max: 8 }), fc.nat(4))
  .map(([ruleset, deck, heaps, held]) => {
    const cells = Array.from({ length: ruleset.cells }, (_, cell) => (cell < held ? deck[cell] : null));
    const rest = deck.filter((card) => !cells.includes(card));
    const columns = COLUMNS.map((_, column) => rest.filter((_, index) => index % heaps === column));
    return { ruleset, columns, cells, foundations: [0, 0, 0, 0] };
  });

/** Rebuilds a position from the words alone, as a listener must. */
function listen(words: string, cellCount: number) {
  const cardsAfter = (name: string) =>
    (new RegExp(`${name}: ([^.]*)\\.`).exec(words)?.[1] ?? 'empty')
      .split(', ')
      .filter((spoken) => spoken !== 'empty')
      .map((spoken) => DECK.findIndex((card) => cardName(card) === spoken));
  const foundations = [0, 0, 0, 0];
  for (const card of cardsAfter('Home')) foundations[suitOf(card)] = (card >> 2) + 1;
  const cells = CELLS.slice(0, cellCount).map((cell) => cardsAfter(`Cell ${cell}`)[0] ?? null);
  return { columns: COLUMNS.map((column) => cardsAfter(`Column ${column}`)), cells, foundations };
}

describe.each([
  { name: 'alt text', limit: 1024, write: (position: Position) => describePosition(position, ENGLISH) },
  { name: 'the text board', limit: 1300, write: (position: Position) => textBoard(boardScene(position), ENGLISH) },
])('$name', ({ limit, write }) => {
  it(`gives the whole position within ${limit} characters, in plain words`, () => {
    const check = (position: Position) => {
      const words = write(position);
      expect(words.length).toBeLessThanOrEqual(limit);
      expect(words).toMatch(/^[A-Za-z0-9 .,:;'\n]+$/);
      expect(position).toMatchObject(listen(words, position.cells.length));
    };
    fc.assert(fc.property(fc.oneof(anyPosition, anyHeap), check), { seed: 1, numRuns: 200 });
  });
});

describe.each(languages())('in %s', (language) => {
  const words = wordsFor(language);

  it('keeps alt text and the text board within their limits, with the cards in words', () => {
    const check = (position: Position) => {
      const alt = describePosition(position, words);
      const text = textBoard(pickedScene(boardScene(position), '1'), words);
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(text.length).toBeLessThanOrEqual(LONGEST_TEXT_BOARD);
      expect(alt + text).not.toMatch(/[♣♦♥♠]/);
    };
    fc.assert(fc.property(anyHeap, check), { seed: 1, numRuns: 30 });
    for (const ruleset of RULESETS) expect(helpAltText(ruleset, words).length).toBeLessThanOrEqual(1024);
  });
});

describe('alt text that would be too long', () => {
  const longNames = { 'card.name': 'the {rank} of the suit of {suit}' };
  const inWords = (catalogue: Record<string, string>) =>
    describePosition(numberedDeal(1), createWords('xx', catalogue, catalogueOf('en')));

  it('names ranks as the cards show them', () => {
    expect(inWords(longNames)).toContain('Column 1: J diamonds, K diamonds, 2 spades, 4 clubs,');
  });

  it('falls back on symbols, and still gives every card', () => {
    const alt = inWords({ ...longNames, 'alt.briefCard': longNames['card.name'] });
    expect(alt).toContain('Column 1: J♦, K♦, 2♠, 4♣,');
    expect(alt.match(/[♣♦♥♠]/g)).toHaveLength(52);
  });
});

describe("the help picture's alt text", () => {
  it('follows the game', () => {
    expect(helpAltText(STANDARD, ENGLISH)).toContain(
      'build down in alternating colours, such as 8 hearts on 9 spades.',
    );
    expect(helpAltText(STANDARD, ENGLISH)).toContain('each of the cells a to d holds any one card.');
    const baker = helpAltText({ variant: 'baker', cells: 2 }, ENGLISH);
    expect(baker).toContain('build down in the same suit, such as 8 spades on 9 spades.');
    expect(baker).toContain('cells a to b');
    expect(helpAltText({ variant: 'freecell', cells: 0 }, ENGLISH)).not.toContain('cell a');
  });
});

describe('the text board', () => {
  it.each([
    ['2', 'Picked: 4 clubs in column 2. It can go to: home, column 4, cell a.'],
    ['1', 'Picked: up to 2 cards in column 1, from 9 spades to 8 diamonds. They can go to: column 3, cell a.'],
  ] as const)('names what is picked in column %s, and where it can go', (from, line) => {
    const position = sketch({ columns: ['9S 8D', '4C', 'TH', '5D'], cells: '-', home: '3C' });
    expect(textBoard(pickedScene(boardScene(position), from), ENGLISH).split('\n')[0]).toBe(line);
  });

  it('says what the picture marks', () => {
    const position = sketch({ columns: ['2H 9S 8D', 'TC AS', ''], cells: 'AD -', home: 'KC AH' });
    expect(textBoard(boardScene(position), ENGLISH).split('\n')).toEqual([
      'Cell a: ace diamonds. Cell b: empty.',
      'Home: king clubs, ace hearts.',
      'Each column ends with its free card.',
      'Column 1: 2 hearts, 9 spades, 8 diamonds.',
      'Column 2: 10 clubs, ace spades.',
      'Column 3: empty.',
      ...[4, 5, 6, 7, 8].map((column) => `Column ${column}: king clubs.`),
      'Next for home: ace diamonds in cell a, free; 2 hearts in column 1, under 2 cards; ace spades in column 2, free.',
      'Going home after your first move: ace spades, ace diamonds.',
      'Move 4 at once, 2 to an empty column.',
    ]);
  });
});
