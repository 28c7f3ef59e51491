import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeFile } from '../../src/notation/file.ts';
import { formatBoard } from '../../src/notation/format-board.ts';
import { parseLine } from '../../src/notation/line.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { isWon, type Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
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

test('labelled piles are read', () => {
  const [{ position }] = unwrap(readImport(file('labelled-piles.txt'))).readings;
  expect(formatBoard(position)).toMatch(/^Foundations: H-2 C-2 D-0 S-A\nFreecells: 8C 6H 4D -\n: JD .*\n: 5H 3H 3C$/s);
});

function expectWin(text: string, start: Position): void {
  const { readings, line = '' } = unwrap(readImport(unwrap(decodeFile(text))));
  expect(readings.map(({ position }) => position)).toEqual([start]);
  expect(isWon(endOf(start, unwrap(playLine(start, parseLine(line)))))).toBe(true);
}

test.each([
  ['freecell-pro-three-cells', 1, 3],
  ['f-for-foundation', 1, 4],
  ['solver-output-with-positions', 617, 4],
])('%s wins deal %i with %i cells', (name, number, cells) => {
  expectWin(file(`${name}.txt`), numberedDeal(number, { ...STANDARD, cells }));
});

test.each([
  ['-p -t -sam', STANDARD],
  ['-p -t -sam -sel -sn', STANDARD],
  ['-p -t -sam -c -snx', STANDARD],
  ['-sam', STANDARD],
  ['-p -t -sam --freecells-num 2', { ...STANDARD, cells: 2 }],
  ['-sam --freecells-num 3', { ...STANDARD, cells: 3 }],
  ['-p -t -sam --game bakers_game', { ...STANDARD, variant: 'baker' }],
] as const)('fc-solve %s is read as the win that it is', (flags, ruleset) => {
  const input = `${formatBoard(numberedDeal(2)).split('\n').slice(2).join('\n')}\n`;
  expectWin(
    execFileSync('fc-solve', flags.split(' '), { input, encoding: 'utf8', stdio: 'pipe' }),
    numberedDeal(2, ruleset),
  );
});
