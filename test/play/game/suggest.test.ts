import { expect, test } from 'vitest';
import { labelOf, suggestMoves, withoutWords } from '../../../src/play/game/suggest.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import type { Position } from '../../../src/rules/position.ts';
import { catalogueOf, ENGLISH } from '../../../src/words/languages.ts';
import { createWords } from '../../../src/words/words.ts';

const start = numberedDeal(1);
const french = createWords(
  'fr',
  {
    'rules.move.toCell': '{card} en {place}',
    'place.name': 'réserve {name}',
    'card.name': '{rank} de {suit, select, spades {pique} other {autre}}',
  },
  catalogueOf('en'),
);

test('moves are labelled in the language, and found by its words with or without accents', () => {
  expect(labelOf(suggestMoves(start, '1a', french)[0])).toBe('1a · 6♠ en réserve a');
  expect(suggestMoves(start, 'reserve', french)).toHaveLength(8);
  expect(suggestMoves(start, '6 de pique', french).map(({ line }) => line)).toEqual(['1a']);
});

test.each([
  ['1a · 6♠ en réserve a 2b', '1a 2b'],
  ['1a · 6♠ to cell a 2b', '1a 2b'],
  ['1a · 6♠ en réserve a 2b · 9♣ en réserve b 3c', '1a 2b 3c'],
  ['1a · 2b · 3c', '1a · 2b · 3c'],
  ['1a · 6♠ en réserve a · 2b', '1a · 2b'],
  ['1h · 6♠ en réserve a', '1h · 6♠ en réserve a'],
])('%s is read as %s', (typed, moves) => expect(withoutWords(start, typed, french, 100)).toBe(moves));

test('a label that was cut short is taken out too', () => {
  expect(withoutWords(start, '1a · 6♠ en rés 2b', french, 14)).toBe('1a 2b');
});

test('the line is played once, however often its label is repeated', () => {
  const line = `1a${' ab ba'.repeat(249)}`;
  function looksAtStart(labels: number): number {
    let looks = 0;
    const watched = new Proxy(start, {
      get(position, field: keyof Position) {
        looks++;
        return position[field];
      },
    });
    expect(withoutWords(watched, line + ' · 6♠ to cell a'.repeat(labels), ENGLISH, 100)).toBe(line);
    return looks;
  }
  expect(looksAtStart(1)).toBeGreaterThan(0);
  expect(looksAtStart(333)).toBe(looksAtStart(1));
});
