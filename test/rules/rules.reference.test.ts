import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatCard } from '../../src/notation/card.ts';
import { formatBoard } from '../../src/notation/format-board.ts';
import { readBoard } from '../../src/notation/read-board.ts';
import { readMoves } from '../../src/notation/read-line.ts';
import { LAST_DEAL, numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import type { Move } from '../../src/rules/move.ts';
import { HOME, isCell } from '../../src/rules/place.ts';
import { isWon, type Position, topCard } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { tapMoves } from '../../src/rules/tap.ts';
import { referenceFiles, referencePath } from '../support/reference.ts';

const cardsByColumn = ({ columns }: Position) => columns.map((column) => column.map(formatCard).join(' '));

describe('published solutions', () => {
  const solutions = readFileSync(referencePath('published-solutions.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(':'));
  const replay = ([deal, moves]: string[]) => unwrap(playLine(numberedDeal(Number(deal)), unwrap(readMoves(moves))));

  test.each(solutions)('deal %s replays to a win as typed', (deal, moves) => {
    expect(isWon(endOf(numberedDeal(Number(deal)), replay([deal, moves])))).toBe(true);
  });

  test('one tap makes 92% of their moves', () => {
    // Which empty cell or empty column a player took makes no difference.
    const effect = (position: Position, { to, count }: Move) => {
      if (isCell(to)) return 'cell';
      return `${count} to ${to === HOME ? to : (topCard(position, to) ?? 'empty')}`;
    };
    const steps = solutions.flatMap(replay);
    const tapped = steps.filter(
      ({ before, move }) => effect(before, tapMoves(before, move.from)[0]) === effect(before, move),
    );
    console.log(`One tap makes ${tapped.length} of ${steps.length} published moves`);
    expect(tapped.length / steps.length).toBeGreaterThanOrEqual(0.92);
  });
});

test('1,000 layouts across the range equal those of make-microsoft-freecell-board', { timeout: 300_000 }, () => {
  for (let index = 0; index < 1000; index++) {
    const deal = 1 + Math.round((index * (LAST_DEAL - 1)) / 999);
    const printed = execFileSync('make-microsoft-freecell-board', ['-t', String(deal)], { encoding: 'utf8' });
    expect(cardsByColumn(numberedDeal(deal)), `deal ${deal}`).toEqual(printed.trim().split('\n'));
  }
});

describe.each(referenceFiles('boards', '.board'))('%s', (name) => {
  const file = readFileSync(referencePath(`boards/${name}`));

  /** Freecell Solver prints the position that it read before its first move. */
  function asFreecellSolverReads(input: string | Buffer): string[] {
    const output = execFileSync('fc-solve', ['-p', '-t', '-l', 'lg'], { input, encoding: 'utf8', stdio: 'pipe' });
    const lines = output.split('\n').map((line) => line.trim().replace(/ +/g, ' '));
    const start = lines.findIndex((line) => line.startsWith('Foundations:'));
    return lines.slice(start, start + 10);
  }

  test('is read as Freecell Solver reads it, and written so that it reads the same', () => {
    const written = formatBoard(unwrap(readBoard(file)).position);
    const expected = written.replaceAll(' -', '').split('\n');
    expect(asFreecellSolverReads(file)).toEqual(expected);
    expect(asFreecellSolverReads(written)).toEqual(expected);
  });
});
