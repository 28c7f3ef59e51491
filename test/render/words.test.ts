import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardScene } from '../../src/play/scene.ts';
import { describePosition } from '../../src/render/alt-text.ts';
import { textBoard } from '../../src/render/text-board.ts';
import { cardName, DECK, suitOf } from '../../src/rules/card.ts';
import { CELLS, COLUMNS } from '../../src/rules/place.ts';
import type { Position } from '../../src/rules/position.ts';
import { anyPosition, anyRuleset, sketch } from '../support/games.ts';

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
  { name: 'alt text', limit: 1024, write: describePosition },
  { name: 'the text board', limit: 1300, write: (position: Position) => textBoard(boardScene(position)) },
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

describe('the text board', () => {
  it('says what the picture marks', () => {
    const position = sketch({ columns: ['2H 9S 8D', 'TC AS', ''], cells: 'AD -', home: 'KC AH' });
    expect(textBoard(boardScene(position)).split('\n')).toEqual([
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
