import { describe, expect, test } from 'vitest';
import { cardLabel, formatCard } from '../../src/notation/card.ts';
import { decodeFile, MAX_FILE_BYTES } from '../../src/notation/file.ts';
import { DOWNLOAD_TITLE, formatBoard } from '../../src/notation/format-board.ts';
import { formatLine } from '../../src/notation/line.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { readLine } from '../../src/notation/read-line.ts';
import { cardOf, SUITS } from '../../src/rules/card.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { randomPosition, seededPick, withReason } from '../support/games.ts';
import { solverOutput, winningSteps } from '../support/solver-output.ts';

/** What was opened, or why nothing was. */
function opened(text: string) {
  const read = readImport(text);
  if (!read.ok) return ENGLISH.tell(read);
  const { readings, line } = read.value;
  expect(readings).toHaveLength(1);
  return { position: readings[0].position, line, notes: readings[0].notes.map(({ code }) => code) };
}

const deal = numberedDeal(5);
const line = formatLine(winningSteps(deal));

describe('FreeCell Pro', () => {
  const start = numberedDeal(5, { ...STANDARD, cells: 3 });
  const moves = formatLine(winningSteps(start));

  test.each([
    '#5 Attempt: 12 NumFcs=3 (FCPro - Solved)\r\n',
    '#00005 Attempt: 1 NumFcs=3 (WD: 4a, 12) 45 moves\n',
    'F#5 Att.:1 NumFcs=3 (FCS Solution)\n',
    '```\n#5  attempt 2, numfcs = 3\n\n',
    '#5 Attempt: 2 NumFcs=3 (FCPro - Solved) ',
  ])('%j gives the deal and its cells', (title) => {
    expect(opened(title + moves)).toEqual({ position: start, line: moves, notes: [] });
    expect(formatLine(unwrap(readLine(start, title + moves)).steps)).toBe(moves);
  });

  test('a large number may be in groups', () => {
    expect(unwrap(readImport('#22-350-203 Attempt: 1 NumFcs=4\n1a')).number).toBe(22_350_203);
  });

  test('a log opens its first game', () => {
    const log = `#5 Attempt: 1 NumFcs=3\n${moves}\n\n#5 Attempt: 2 NumFcs=4\n${line}`;
    expect(opened(log)).toEqual({ position: start, line: moves, notes: ['read.note.firstOfMany'] });
  });

  test('more cells than a game has are refused', () => {
    expect(opened('#5 Attempt: 1 NumFcs=5 (FCPro - Solved)\n1a 2e')).toBe('A game has at most 4 cells');
  });
});

describe("Freecell Solver's positions", () => {
  test.each([
    [STANDARD, []],
    [{ ...STANDARD, cells: 2 }, []],
    [{ ...STANDARD, variant: 'baker' }, ['read.note.asBakersGame']],
  ] as const)('give the game and its rules, %j', (ruleset, notes) => {
    const start = numberedDeal(2, ruleset);
    expect(opened(solverOutput(start))).toMatchObject({
      position: start,
      line: formatLine(winningSteps(start)),
      notes: expect.arrayContaining([...notes]),
    });
  });

  test('have four cells once their last spaces are trimmed', () => {
    expect(opened(solverOutput(deal).replace(/ +$/gm, ''))).toMatchObject({ position: deal, line });
  });

  test('are refused with the fault of the first', () => {
    expect(opened(solverOutput(deal).replace('7D', '7X'))).toMatch(/"7X" is not a card/);
  });
});

describe('labelled piles', () => {
  const pick = seededPick(27);
  const positions = Array.from({ length: 12 }, () => randomPosition(pick));

  function piles({ foundations, cells, columns }: Position, [home, cell, column] = ['F', 'O', 'C'], first = 1) {
    const homes = SUITS.map((suit) => Array.from({ length: foundations[suit] }, (_, rank) => cardOf(rank + 1, suit)));
    const held = cells.map((card) => (card === null ? [] : [card]));
    return (
      [
        [home, homes],
        [cell, held],
        [column, columns],
      ] as const
    ).flatMap(([label, group]) =>
      group.map((cards, index) => `${label}${index + first}: ${cards.map(cardLabel).join(', ')}`),
    );
  }

  test.each<[string, (position: Position) => string]>([
    ['one a line', (position) => piles(position).join('\n')],
    ['in one line', (position) => `Game 12 ${piles(position).join(' ')}`],
    ['in any order', (position) => piles(position).reverse().join('\r\n').toLowerCase()],
    ['from a spreadsheet', (position) => piles(position).join('\n').replace(/[:,] /g, '\t')],
    ['counted from 0', (position) => piles(position, undefined, 0).join('\n')],
    ['beside a tableau', (position) => piles(position, ['F', 'C', 'T']).join('\n')],
    ['in words', (position) => piles(position, ['Foundation ', 'Free cell ', 'Cascade ']).join('\n')],
  ])('%s', (_, write) => {
    for (const position of positions) expect(opened(write(position)), write(position)).toMatchObject({ position });
  });

  const text = piles(deal).join('\n');
  const [top, next] = deal.columns[0].map(cardLabel);

  test('have as many cells as they list, if they list an empty one', () => {
    expect(opened(text.replace(/O[34]: \n/g, ''))).toMatchObject({ position: { ruleset: { cells: 2 } } });
    const filled = text.replace(`${top}, `, '').replace('O1: ', `O1: ${top}`);
    for (const unlisted of [/.*: \n/g, /O\d: \n/g])
      expect(opened(filled.replace(unlisted, ''))).toMatchObject({ position: { ruleset: STANDARD } });
  });

  test.each([
    [
      text.replace(`${top}, ${next}, `, '').replace('O2: ', `O2: ${top}, ${next}`),
      'Line 6: A cell holds only one card',
    ],
    [text.replace('C3', 'C2'), 'Line 11: That pile is given twice; send one board at a time'],
    [`${text}\nO5:`, 'A game has at most 4 cells'],
    [`${text}\nC9:`, 'A board has 8 columns, not 9'],
    [
      text.replace(/[A2]♣/g, '').replace('F1: ', 'F1: A♣').replace('F2: ', 'F2: 2♣'),
      'Line 2: The foundations name clubs twice',
    ],
  ])('wrong board %# is refused with its cause', (wrong, reason) => expect(opened(wrong)).toBe(reason));
});

describe('F for the foundation', () => {
  // It sends home cards that auto-play would leave, so a cell will not do.
  const line =
    '1a 1b 15 18 a8 2a 82 68 6c 67 68 64 a7 76 75 15 1a 41 43 46 a3 7a 74 7h 7b c7 27 2c 2d 24 21 41 5h 64 8h 82 87 37 ' +
    '8h 5h 5h c5 56 a6 36 34 24 14 1h 8a dh 1h 5h 52 57 5h 42 4b 34 14 31 36';

  test('is taken where only that plays through, and is said', () => {
    expect(opened(`Deal 5\n${line.replaceAll('h', 'F')}`)).toEqual({
      position: deal,
      line,
      notes: ['read.note.fAsHome'],
    });
  });

  const noCells = numberedDeal(2, { ...STANDARD, cells: 0 });

  test('is a cell wherever that plays', () => {
    expect(readLine(numberedDeal(2), '1f')).toMatchObject({ value: { steps: [{ move: { to: 'a' } }], notes: [] } });
  });

  test('is not read into the word "cell"', () => {
    expect(readLine(noCells, '1f')).toMatchObject({ value: { steps: [{ move: { to: 'h' } }] } });
    for (const move of ['1 to cell', 'AS to a free cell']) expect(readLine(noCells, move).ok).toBe(false);
  });

  test('a slip late in such a line is the one that is named', () => {
    const moves = line.replaceAll('h', 'F').split(' ');
    expect(opened(`Deal 5\n${moves.with(-1, '11').join(' ')}`)).toMatch(`Move ${moves.length} (11)`);
  });
});

describe('a refusal names its cause', () => {
  const endless = `1a ${'ab ba '.repeat(1000)}`;

  test.each([
    ['6r 72', /^Move 1 \(6r\): A move ends on/],
    ['1a 2S to temp', /^Move 2 \(2S to temp\): "temp" is not a place/],
    ['2H -> the reserve', /^Move 1 \(2H -> the reserve\): "reserve" is not a place/],
    ['2S to column 9', /^Move 1 \(2S to column 9\): There is no column 9/],
    [endless, /a game holds at most 2,000 moves/],
  ])('line %#, typed or imported', (moves, reason) => {
    expect(withReason(readLine(deal, moves))).toMatchObject({ reason: expect.stringMatching(reason) });
    for (const above of ['#5', '#5 Attempt: 1 NumFcs=4', `${formatBoard(deal)}\nSolution:`])
      expect(opened(`${above}\n${moves}`)).toMatch(reason);
  });

  test('moves under a board are not dropped in silence', () => {
    const under = (moves: string) => opened(`${formatBoard(deal)}\nMoves: ${moves}`);
    expect(under('1a 6r')).toEqual({ position: deal, line: undefined, notes: ['read.note.movesLeftOut'] });
    expect(under('90')).toMatchObject({ notes: [] });
    expect(under(endless)).toMatch('at most 2,000 moves');
  });

  test('a slip in a titled board is not taken for a move', () => {
    const columns = deal.columns.map((cards) => cards.map(formatCard).join(' ')).join('\n');
    expect(opened(`Deal 5\n${columns.replace('7D', '7X')}`)).toMatch('"7X" is not a card');
  });

  test('a screen copy that has lost its line breaks', () => {
    const cards = deal.columns.flat().map(formatCard);
    const rest = cards.filter((card) => !['AC', '2C', 'KH'].includes(card));
    expect(opened(`KH          2C ${rest.join(' ')}`)).toMatch('lost its line breaks');
  });

  test('a whole download, with no game or past the limit', () => {
    expect(opened(`${DOWNLOAD_TITLE} 1\n\n[players]\n{"id":"1"}`)).toMatch('whole download');
    const large = Buffer.from(`${DOWNLOAD_TITLE} 1`.padEnd(MAX_FILE_BYTES + 1));
    expect(decodeFile(large)).toMatchObject({ code: 'read.game.wholeDownload' });
  });
});
