import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove } from '../../src/notation/line.ts';
import { movesFrom, resolveMove } from '../../src/rules/move.ts';
import { isCell } from '../../src/rules/place.ts';
import { cardsAt, sourcesOf, topCard } from '../../src/rules/position.ts';
import { stuckFailure, tapMoves } from '../../src/rules/tap.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { anyPosition, sketch } from '../support/games.ts';

const FULL = '3C 3D 3H 3S';

test.each([
  ['home comes first', '1h 12 1a 13', { columns: ['KD 5S', '6H', ''], home: '4S' }],
  ['a run stays whole', '13 14 1h 12 1a', { columns: ['KD 6H 5S', '6D', '7C', ''], home: '4S' }],
  ['one card spares an empty column', '1a 12', { columns: ['KD 5S', '', ''] }],
  ['but not at the price of the last cell', '12 1c', { columns: ['KD 5S', ''], cells: '3C 3D - 3S' }],
  ['a king takes an empty column', '12 1a', { columns: ['2D KS', ''] }],
  ['an ace is not covered', '13 12 1a', { columns: ['KD 5S', 'AC 6H', 'QC 9C 6D'] }],
  ['a whole column does not go to an empty one', '1a', { columns: ['6H 5S', ''] }],
  ['part of one may', '12 1a', { columns: ['7C 6H 5S', ''], cells: '-' }],
])('%s', (_, expected, given) => {
  const position = sketch(given);
  expect(tapMoves(position, '1').map((move) => formatMove(position, move))).toEqual(expected.split(' '));
});

test.each([
  ['1', 'That run is 5 cards; you have room to move 1', { columns: ['9C 8H 7S 6D 5C', 'TD'], cells: FULL }],
  ['1', '5♣ fits on no column and cannot go home yet, and no cell is free', { columns: ['5C'], cells: FULL }],
  ['1', '5♣ fits on no column and cannot go home yet, and this game has no cells', { columns: ['5C'], cells: '' }],
  ['1', 'Moving all of column 1 to an empty column would change nothing', { columns: ['5C', ''], cells: FULL }],
  ['1', 'There is no card in column 1', { columns: [''] }],
  ['b', '9♥ fits on no column and cannot go home yet', { columns: [], cells: '- 9H - -' }],
] as const)('%s is stuck: %s', (from, reason, given) => {
  const position = sketch(given);
  expect(tapMoves(position, from)).toEqual([]);
  expect(ENGLISH.tell(stuckFailure(position, from))).toBe(reason);
});

test('a tap offers every place worth going to, once, by a legal move', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const placeOf = ({ to }) => {
        if (isCell(to)) return 'cell';
        return to !== 'h' && topCard(position, to) === null ? 'empty column' : to;
      };
      for (const from of sourcesOf(position)) {
        const legal = movesFrom(position, from);
        const places = new Set(legal.map(placeOf));
        if (isCell(from)) places.delete('cell');
        else if (
          legal.some((move) => placeOf(move) === 'empty column' && move.count === cardsAt(position, from).length)
        ) {
          places.delete('empty column');
        }
        const offered = tapMoves(position, from);
        expect(offered.map(placeOf).sort()).toEqual([...places].sort());
        expect(offered.every((move) => resolveMove(position, move).ok)).toBe(true);
      }
    }),
    { seed: 8, numRuns: 150 },
  );
});
