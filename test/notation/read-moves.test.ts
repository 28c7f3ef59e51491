import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatExport } from '../../src/notation/format-board.ts';
import { formatRequest } from '../../src/notation/line.ts';
import { MAX_MOVES_A_LINE, readMoves } from '../../src/notation/read-line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { CELLS, COLUMNS, HOME } from '../../src/rules/place.ts';
import { unwrap } from '../../src/rules/result.ts';
import { ENGLISH } from '../../src/words/languages.ts';

function read(text: string): string {
  const moves = readMoves(text);
  return moves.ok ? moves.value.map(formatRequest).join(' ') : ENGLISH.tell(moves);
}

test.each([
  '3a 26 b4 5h',
  '3A 26 B4 5H',
  '3a,26, b4 ;5h;',
  '3a26b45h',
  '3-a 2-6 b-4 5-h',
  '3-a2-6b-45-h',
  '3 - a, 2 – 6, b—4, 5−h',
  '3>a 2>6 b>4 5>h',
  '3->a 2 -> 6 b-->4 5=>h',
  '3→a 2 → 6 b➡️4 5⇒h',
  '3 to a, 2 TO 6, bto4 and then 5 to home',
  'column 3 to cell a, col 2 to col 6, free cell b to 4, 5 to the foundation',
  '3 a 2 6 b 4 5 home',
  '3a-26-b4-5h',
  '3a / 26 / b4 / 5home',
  '`3a 26 b4 5h`',
  '`3a` `26` `b4` `5h`',
  '**3a 26 b4 5h**',
  '```text\n3a 26\nb4 5h\n```',
  '```3a 26 b4 5h```',
  '"3a 26 b4 5h."',
  '3a. 26. b4. 5h.',
  '３ａ　２６，ｂ４、５ｈ。',
  '3️⃣a 2️⃣6️⃣ b4 5h',
  '\ufeff3\u200ba\u00a026\u202fb4\u200e\t5h\r\n',
  'Moves: 3a 26 b4 5h',
  'Deal 617: 3a 26 b4 5h',
  'Game #24\n3a 26 b4 5h',
  '617:3a 26 b4 5h',
  '1. 3a\n2. 26\n3. b4\n4. 5h',
  '1) 3a 2) 26 3) b4 4) 5h',
  '1.3a 2.26. 3.b4 4.5h',
  '11. 3a 12. 26 13. b4 14. 5h',
  '1. 3a 26\n3. b4 5h',
  'Moves:\n- 3a\n- 26\n- b4\n- 5h',
  '> 3a 26\n> b4 5h',
  formatExport({ title: 'Deal 617', position: numberedDeal(617), moves: '3a 26 b4 5h' }),
])('reads %j', (text) => {
  expect(read(text)).toBe('3a 26 b4 5h');
});

test.each([
  ['26V3', '26v3'],
  ['2-6 v3, 2 to 6 v 10', '26v3 26v10'],
  ['26v33a', '26v3 3a'],
  ['26v13a', '26v1 3a'],
  ['26v133a', '26v13 3a'],
  ['26v1227v115h', '26v12 27v11 5h'],
  ['12. 3a.', '12 3a'],
  ['12. 13. 14.', '12 13 14'],
  ['76. 3a. 77. 4b.', '76 3a 77 4b'],
  ['Move from 3 to a?', '3a'],
  ['ah ad da', 'ah ad da'],
])('reads %j as %s', (text, moves) => {
  expect(read(text)).toBe(moves);
});

test.each([
  ['3a 72 9x', 'Move 3 (9x): There is no column 9'],
  ['3a729xb4', 'Move 3 (9x): There is no column 9'],
  ['30', 'Move 1 (30): There is no column 0'],
  ['3a h4', 'Move 2 (h4): No card leaves home'],
  ['e4', 'Move 1 (e4): A move starts from a column, 1 to 8, or a cell, a to d'],
  ['3e', 'Move 1 (3e): A move ends on a column, 1 to 8, a cell, a to d, or home, h'],
  ['3a 7 b4', 'Move 2 (7): This move has no destination'],
  ['3a7 2b4', 'Move 2 (7): This move has no destination'],
  ['3 to cell', 'Move 1 (3cell): Say which cell, a to d'],
  ['26v', 'Move 1 (26v): After v comes the number of cards, 1 to 13'],
  ['26v0', 'Move 1 (26v0): After v comes the number of cards, 1 to 13'],
  ['26v14', 'Move 1 (26v14): After v comes the number of cards, 1 to 13'],
  ['3a back', 'Move 2 (back): A move is a source and a destination, such as 3a, 72 or 5h'],
  [`3a ${'x'.repeat(99)}`, 'Move 2 (xxxxxxxxxxxx…): A move is a source and a destination, such as 3a, 72 or 5h'],
  ['', 'Type at least one move, such as 3a, 72 or 5h'],
  ['Moves: `` .', 'Type at least one move, such as 3a, 72 or 5h'],
])('refuses %j', (text, reason) => {
  expect(read(text)).toBe(reason);
});

test('takes 500 moves and no more', () => {
  expect(unwrap(readMoves('12'.repeat(MAX_MOVES_A_LINE)))).toHaveLength(500);
  expect(read('12 '.repeat(MAX_MOVES_A_LINE + 1))).toBe('That is more than 500 moves; send them in parts');
});

test('any moves are read back, however they are joined', () => {
  const sources = [...COLUMNS, ...CELLS];
  const move = fc.tuple(
    fc.constantFrom(...sources),
    fc.constantFrom(...sources, HOME),
    fc.option(fc.nat(12), { freq: 2 }),
  );
  const arrow = fc.constantFrom('', '-', '>', ' → ', ' to ');
  const separator = fc.constantFrom('', ' ', ',', '; ', '\n', '. ');
  fc.assert(
    fc.property(fc.array(move, { minLength: 1, maxLength: 20 }), arrow, separator, (moves, arrow, separator) => {
      const written = (within: string) =>
        moves.map(([from, to, n]) => from + within + to + (n === null ? '' : `v${n + 1}`));
      expect(read(written(arrow).join(separator))).toBe(written('').join(' '));
    }),
    { seed: 4, numRuns: 2000 },
  );
});
