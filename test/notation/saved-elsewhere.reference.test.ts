import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard } from '../../src/notation/format-board.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { unwrap } from '../../src/rules/result.ts';
import { withReason } from '../support/games.ts';
import { referencePath } from '../support/reference.ts';

const file = (name: string) => readFileSync(referencePath(`saved-elsewhere/${name}`), 'utf8');

test.each(['screen-first-column-empty', 'screen-one-card-in-a-cell'])('%s is the position beside it', (name) => {
  const { readings } = unwrap(readImport(file(`${name}.txt`)));
  expect(readings.map(({ position }) => formatBoard(position))).toEqual([file(`${name}.position`).trim()]);
});

test('a suit home twice is refused', () => {
  expect(withReason(readImport(file('suit-home-twice.txt')))).toMatchObject({
    reason: 'Line 1: The foundations name clubs twice',
  });
});

test.each(['labelled-piles', 'freecell-pro-three-cells'])('%s is refused, and not taken for another game', (name) => {
  expect(readImport(file(`${name}.txt`)).ok).toBe(false);
});
