import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBoard } from '../../src/notation/format-board.ts';
import { readBoard } from '../../src/notation/read-board.ts';
import { readLine } from '../../src/notation/read-line.ts';
import { LAST_LARGE_DEAL, numberedDeal } from '../../src/rules/deal.ts';
import { endOf } from '../../src/rules/line.ts';
import { isWon } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { seededPick } from '../support/games.ts';
import { referenceFiles, referencePath } from '../support/reference.ts';

const file = (name: string) => readFileSync(referencePath(`as-written/${name}`), 'utf8');
const board = (text: string) => formatBoard(unwrap(readBoard(text)).position);
const printed = (deal: number) =>
  execFileSync('make-microsoft-freecell-board', ['-t', String(deal)], { encoding: 'utf8' });
const wins = (deal: number, text: string) =>
  isWon(endOf(numberedDeal(deal), unwrap(readLine(numberedDeal(deal), text)).steps));

const boards = file('boards.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test.each(boards)('%s is the %s', (name, position) => {
  const expected = board(file(`${position}.txt`));
  const fromTheLeft = name.startsWith('ninth-line') ? expected.replace(/(Freecells:.*) -( \w\w)/, '$1$2 -') : expected;
  expect(board(file(`boards/${name}.txt`))).toBe(fromTheLeft);
});

test.each(referenceFiles('as-written/lines'))('%s wins, also in one line', (name) => {
  const text = file(`lines/${name}`);
  expect([wins(617, text), wins(617, text.replaceAll('\n', ' '))]).toEqual([true, true]);
});

test.each(['-m -snx', '-m -sn', '-m', '-p -t -sam', '-p -t -sam -sn'])(
  "100 of Freecell Solver's outputs with %s win",
  { timeout: 300_000 },
  (mode) => {
    for (let deal = 1; deal <= 100; deal++) {
      const output = execFileSync('fc-solve', [...mode.split(' '), '-l', 'lg'], {
        input: printed(deal),
        encoding: 'utf8',
        stdio: 'pipe',
      });
      expect(wins(deal, output), `deal ${deal}`).toBe(true);
    }
  },
);

test('large deals equal those of make-microsoft-freecell-board', { timeout: 300_000 }, () => {
  const pick = seededPick(1);
  const edges = [2 ** 31, 2 ** 32, 3 * 2 ** 31].flatMap((edge) => [edge - 1, edge]);
  const random = Array.from({ length: 100 }, () => 1 + pick(8) * 2 ** 30 + pick(2 ** 30 - 1));
  for (const deal of [1_000_001, LAST_LARGE_DEAL, ...edges, ...random]) {
    expect(formatBoard(numberedDeal(deal)), `deal ${deal}`).toBe(board(printed(deal)));
  }
});
