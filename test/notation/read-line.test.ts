import { describe, expect, test } from 'vitest';
import { describeMove } from '../../src/index.ts';
import { cardLabel, formatCard } from '../../src/notation/card.ts';
import { formatBoard, formatExport } from '../../src/notation/format-board.ts';
import { formatLine } from '../../src/notation/line.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { readLine } from '../../src/notation/read-line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import { type Position, topCard } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import type { Step } from '../../src/rules/step.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { sketch, withReason } from '../support/games.ts';

function read(position: Position, text: string): string {
  const line = readLine(position, text);
  return line.ok
    ? [formatLine(line.value.steps), ...line.value.notes.map((note) => ENGLISH.tell(note))].join(' | ')
    : ENGLISH.tell(line);
}

const DEAL = numberedDeal(617);
const STEPS = unwrap(playLine(DEAL, analyse(DEAL, 'quick').moves));
const LINE = formatLine(STEPS);

describe('titles', () => {
  test.each([
    '#617 (2nd try)',
    '#617 Jo Bloggs',
    '# 617 - 46 moves, 2 freecells, 1996',
    'FreeCell #617, by J. Bloggs on 12 March 2015',
    'Solution to 617 [3rd attempt]',
    'Game #12',
    '617',
    'My best so far:',
    'Deal 617: solved in 41 moves, hard (0.93), three stars within 62',
  ])('%s', (title) => {
    expect(read(DEAL, `${title}\n${LINE}`)).toBe(LINE);
    if (title !== '617') expect(read(DEAL, `${title} ${LINE}`)).toBe(LINE);
  });

  test.each([
    ['#617 (2nd try)\n9x 83', 'Move 1 (9x): There is no column 9'],
    ['8x\n83', 'Move 1 (8x): A move ends on a column, 1 to 8, a cell, a to d, or home, h'],
    ['queen of harts home\n83', 'Move 1 (queen): A move is a source and a destination, such as 3a, 72 or 5h'],
  ])('a slip in %j is not skipped as a title', (text, reason) => {
    expect(read(DEAL, text)).toBe(reason);
  });
});

test('moves after the win are left out, and counted', () => {
  expect(read(DEAL, `${LINE} 1h 2h`)).toBe(`${LINE} | I left out 2 moves after the win.`);
  expect(read(endOf(DEAL, STEPS), '1h')).toBe('Move 1 (1h): The game is already won');
});

describe('cards by name, and f for a cell', () => {
  const position = sketch({
    columns: ['9D 6H', '7S', '', 'KD 9C 8D', 'TH', '3C', 'QS 3H', '4D'],
    cells: '9S - 5D -',
    home: '2H',
  });

  test.each([
    ['6H on 7S', '12'],
    ['6♥ onto the 7♠, 9c to 10h', '12 45'],
    ['move the six of hearts to the 7 of spades', '12'],
    ['6H-7S 3C->4D', '12 68'],
    ['3c->4d', '68'],
    ['3H home', '7h'],
    ['3H on 2H', '7h'],
    ['2H home, 1b', '1b | I left out 1 move that auto-play made unnecessary.'],
    ['8D to an empty column', '43v1'],
    ['6H to cell d, 7S to a free cell', '1d 2b'],
    ['1f 2F', '1b 2d'],
    ['1 to cell, 2 to a free cell', '1b 2d'],
    ['f5', 'a5'],
    ['f3', 'Move 1 (f3): Say which cell, a to d'],
    ['f2', 'Move 1 (f2): No card in a cell can go there'],
    ['1f 2f 5f', 'Move 3 (5f): No cell is free'],
    ['KD to cell', 'Move 1 (KD to cell): K♦ is covered in column 4'],
    ['8D on 9D', 'Move 1 (8D on 9D): 9♦ is not at the end of a column'],
    ['AH home', 'Every card that you named is home already'],
    ['7S', 'Move 1 (7s): Say where that card goes, such as 6H on 7S or AS home'],
  ])('%s', (text, expected) => {
    expect(read(position, text)).toBe(expected);
  });

  test.each([
    ['as the bot words it', ({ before, move }: Step) => describeMove(before, move)],
    [
      'card on card',
      ({ before, move: { to }, cards }: Step) => {
        const parent = to === 'h' ? null : topCard(before, to);
        return parent === null ? `${formatCard(cards[0])} to ${to}` : `${cardLabel(cards[0])} on ${cardLabel(parent)}`;
      },
    ],
  ])('a whole solution %s', (_, worded) => {
    expect(read(DEAL, STEPS.map((step, index) => `${index + 1}. ${worded(step)}`).join('\n'))).toBe(LINE);
  });
});

test('a line that needs the older rule is played by it, and says so', () => {
  const position = sketch({ columns: ['KD 9C 8D 7C 6D', '', '', '9S'], cells: 'QS QH JD -' });
  expect(read(position, '12')).toBe('12');
  expect(read(position, '12 14')).toMatch(/^12v2 14 \| That line assumes the older rule/);
});

describe("Freecell Solver's output", () => {
  const position = sketch({ columns: ['5D AS 9H', '', 'KD 9C 8D', '6S', '9S'] });
  const output = (moves: string) =>
    `-=-=-=-=-=-=-=-=-=-=-=-\n\n${moves}\n\nThis game is solveable.\nTotal number of states checked is 43.\n`;
  const sentences = [
    'a card from stack 0 to freecell 0',
    'a card from stack 0 to the foundations',
    'a card from stack 0 to stack 3',
    '1 cards from stack 2 to stack 1',
  ];

  test.each([
    ['in notation', output('1a 1h 14 32')],
    ['in sentences', output(sentences.map((move) => `Move ${move}`).join('\n\n====================\n\n'))],
    [
      'between positions',
      output(
        ['1a', '1h', '14', '32'].map((move) => `${formatBoard(DEAL)}\n\n==========\n\nMove: ${move}\n`).join('\n'),
      ),
    ],
  ])('%s', (_, text) => {
    const expected = '1a 14 32v1 | I left out 1 move that auto-play made unnecessary.';
    expect(read(position, text)).toBe(expected);
    expect(read(position, text.replaceAll('\n', ' '))).toBe(expected);
  });

  test('with no banner, and with a count in hexadecimal', () => {
    expect(read(position, '1a 1h 14')).toMatch(/^1a 14 \|/);
    expect(read(position, '32va')).toBe('Move 1 (32va): The run in column 3 is only 2 cards, not 10');
  });

  test('with no moves in it', () => {
    expect(read(position, output(formatBoard(DEAL)))).toMatch(/no moves; run Freecell Solver with -m -snx/);
    expect(read(position, 'I could not solve this game.')).toMatch(/found no solution/);
  });
});

describe('an imported game', () => {
  const won = { position: endOf(DEAL, STEPS), moves: LINE };

  test.each([
    ['a won export', formatExport({ title: 'Deal 617', ...won })],
    ['a won export with no number', formatExport({ title: 'Past daily · Tue 3 Mar 2026', start: DEAL, ...won })],
    ['a titled solution', `#617 (2nd try)\n${LINE}`],
    ['a board and its solution', `${formatBoard(DEAL)}\nSolution: ${LINE}`],
    ['a board and moves that win it', `${formatBoard(DEAL)}\nMoves: ${LINE}`],
  ])('%s', (_, text) => {
    for (const pasted of [text, text.replaceAll('\n', ' ')]) {
      expect(unwrap(readImport(pasted))).toMatchObject({ readings: [{ position: DEAL }], line: LINE });
    }
  });

  test.each([
    [LINE, /moves with no board/],
    [`#618\n${LINE}`, /^Move \d/],
    [`#99999999999\n${LINE}`, /no deal 99999999999/],
    [formatExport({ title: 'Imported board', ...won }), /nothing says how the game began/],
    [`Deal 617\n${formatBoard(DEAL).replace('7D', '7H')}\nMoves: 83`, /7♥ appears twice/],
  ])('wrong game %# is refused with its cause', (text, reason) => {
    expect(withReason(readImport(text))).toMatchObject({ reason: expect.stringMatching(reason) });
  });
});
