import { describe, expect, test } from 'vitest';
import { type BoardOptions, readingsOf } from '../../src/notation/board/readings.ts';
import { formatCard } from '../../src/notation/card.ts';
import { formatBoard, formatExport, positionCode, positionFromCode } from '../../src/notation/format-board.ts';
import { parseLine } from '../../src/notation/line.ts';
import { readImport } from '../../src/notation/read-import.ts';
import { dealNumberOf, numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { randomLine, randomPosition, seededPick, sketch } from '../support/games.ts';
import { WRITTEN_AS } from '../support/written-boards.ts';

function read(text: string, options?: BoardOptions): string[] | string {
  const board = readingsOf(text, options);
  return board.ok ? board.value.readings.map(({ position }) => formatBoard(position)) : ENGLISH.tell(board);
}

const played = (start: Position, moves: number, seed: number) =>
  endOf(start, randomLine(start, moves, seededPick(seed)));
const MIDDLE = sketch({
  home: '9C 8D TH 7S',
  cells: 'KS - 9D -',
  columns: ['', 'KC QH JC TD 9S', '8S QD', '', 'KH', 'JD TS TC QS', 'KD QC JH JS', ''],
});
/** So few cards could all be one column. */
const ENDING = sketch({ home: '9C TD TH JS', columns: ['QD', 'KC', 'TC QH', 'KS', 'KH QC JD', 'KD QS JH', 'JC', ''] });
/** With its four cells it fills five rows of eight. */
const EVEN = sketch({
  home: '3C 5D 3H 3S',
  cells: '- QH 6C -',
  columns: [
    'KD QC TS KC QD JS TD 9C 8D 7S 6H 5S',
    '9D 8C',
    '4S JC JH',
    '7D',
    'KH QS JD TC 9H 8S 7H 6S',
    'TH 9S 8H 7C 6D 5C',
    '4C 4H KS 5H',
    '',
  ],
});

describe.each(Object.keys(WRITTEN_AS))('%s', (form) => {
  test('is never read as another position once a slash command has joined its lines', () => {
    for (const position of [MIDDLE, ENDING, EVEN]) {
      const readings = read(WRITTEN_AS[form](position).replaceAll('\n', ' ').trim());
      if (Array.isArray(readings) && readings.length === 1) expect(readings).toEqual([formatBoard(position)]);
    }
  });
});

describe('a text with several readings', () => {
  const deal = shuffledDeal(seededPick(7));
  const oneLine = deal.columns.flat().map(formatCard).join(' ');

  test('52 cards in one line are a question, which the layout answers', () => {
    expect(read(oneLine)).toHaveLength(2);
    expect(read(oneLine, { layout: 'columns' })).toEqual([formatBoard(deal)]);
    expect(read(oneLine, { layout: 'rows' })).toEqual([read(oneLine)[1]]);
  });

  test('a layout that the text does not allow is refused', () => {
    expect(read(formatBoard(MIDDLE), { layout: 'rows' })).toBe('That board cannot be read in rows');
  });

  test('rows with no gaps are put right by the numbered deal that they come from', () => {
    const position = played(numberedDeal(31_465), 12, 1);
    expect(read(WRITTEN_AS['rows with no gaps'](position))).toEqual([formatBoard(position)]);
  });
});

describe('cards and labels', () => {
  const deal = numberedDeal(24);
  const columns = formatBoard(deal).split('\n').slice(2).join('\n').replaceAll(': ', '');
  const rows = WRITTEN_AS['aligned rows'](deal).trim().split('\n').slice(2);

  test.each([
    ['0 for ten', columns.replaceAll('T', '0')],
    ['1 for ace', columns.replaceAll('A', '1')],
    ['the suit before a 0', columns.replaceAll('T', '0').replace(/(\w)(\w)/g, '$2$1')],
    ['numbers for every rank', columns.replace(/[ATJQK]/g, (rank) => ({ A: 1, T: 10, J: 11, Q: 12, K: 13 })[rank])],
    ['rows after colons', rows.map((row) => `: ${row}`).join('\n')],
    ['cascades in one line', columns.replace(/^/gm, 'Cascade: ').replaceAll('\n', ' ')],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual([formatBoard(deal)]);
  });

  const table = formatBoard(MIDDLE).split('\n').slice(2).join('\n');
  test.each([
    'Foundations: H-T C-9 D-8 S-7\nFreecells:,KS,,9D,',
    'Foundations: H-T C-9 D-8 S-7\nFreecells:\tKS\t\t9D',
    'Foundations:  H-T C-9 D-8 S-7\nFreecells:    KS    9D',
    'Foundations: H-T C-9 D-8 S-7\nFreecells: a=KS c=9D',
    'Free cells:\nKS -- 9D --\nFoundations:\n9C 8D TH 7S',
    'foundation: TH\nfoundation: 9C\nfoundation: 8D\nfoundation: 7S\nfreecell: KS\nfreecell: -\nfreecell: 9D',
    'Home            Cells\n9C 8D TH 7S  KS -- 9D --\n',
  ])('cells and foundations as %j', (labels) => {
    expect(read(`${labels}\n${table}`)).toEqual([formatBoard(MIDDLE)]);
  });

  test('rows with dashes survive losing their line breaks', () => {
    expect(read(WRITTEN_AS['rows with dashes'](MIDDLE).replaceAll('\n', ' '))).toEqual([formatBoard(MIDDLE)]);
  });

  test('a ninth line fills the cells from the left, and the missing cards are said to be home', () => {
    const [{ position, notes }] = unwrap(readingsOf(`${table}\nKS 9D`)).readings;
    expect(formatBoard(position)).toBe(formatBoard(MIDDLE).replace('KS - 9D', 'KS 9D -'));
    expect(notes).toMatchObject([{ code: 'read.note.takenAsHome' }]);
  });

  test.each([
    [columns.replace(/ ?AS/, ''), 'A♠ is missing; cards at home need a line such as Foundations: H-0 C-0 D-0 S-A'],
    [WRITTEN_AS['a screen'](MIDDLE).replace('KH', '  '), 'K♥ is missing'],
    [
      `1 2 3 4 5 6 7 8\n${rows
        .join('\n')
        .replace('\n', ' ')
        .replace(/^(.{26}) /, '$1\n')}`,
      'Line 2: A row holds at most 8 cards, not 9',
    ],
    [':'.repeat(2000), 'That has too many lines for a board'],
  ])('wrong board %# is refused with its cause', (text, reason) => {
    expect(read(text)).toBe(reason);
  });
});

test('a line that lost its breaks is not read with its cells among the columns', () => {
  const deal = shuffledDeal(seededPick(7));
  const joined = (text: string) => read(text.replaceAll('\n', ' ').trim());
  expect(joined(WRITTEN_AS['a ninth line'](deal))).toContain(formatBoard(deal));
  const parked = endOf(deal, unwrap(playLine(deal, parseLine('2a'))));
  const screen = WRITTEN_AS['a screen with blanks'](parked).split('\n');
  expect(joined([screen[1].trim(), ...screen.slice(3, -2)].join('\n'))).toContain(
    'cannot tell where the columns start',
  );
});

test.each([
  ['Deal 1\nRules: FreeCell, 3 cells\nMoves: 7a 7b'],
  ['#1 NumFcs=3\n7a 7b'],
  [`#1 NumFcs=3\n${formatBoard(numberedDeal(1))}`],
])('the rules stated in text %# hold, unless others are asked for', (text) => {
  const cellsWith = (overrides) => unwrap(readImport(text, { overrides })).readings[0].position.ruleset.cells;
  expect([cellsWith({}), cellsWith({ cells: 4 })]).toEqual([3, 4]);
});

test('an export imports with a run on its longest column', () => {
  const run = 'KS QH JS TH 9S 8H 7S';
  const others = formatBoard(numberedDeal(1))
    .match(/\b\w[CDHS]\b/g)
    .filter((card) => !run.includes(card));
  const position = sketch({
    columns: [
      `${others.slice(0, 18).join(' ')} ${run}`,
      others.slice(18, 36).join(' '),
      others.slice(36).join(' '),
      '',
      '',
      '',
      '',
      '',
    ],
  });
  expect(read(formatExport({ title: 'Imported board', position, moves: '3a' }))).toEqual([formatBoard(position)]);
});

test('an opening is given its number, up to a million', () => {
  const pick = seededPick(3);
  for (const number of [1, 1_000_000, ...Array.from({ length: 300 }, () => 1 + pick(1_000_000))]) {
    expect(dealNumberOf(numberedDeal(number).columns)).toBe(number);
  }
  expect(dealNumberOf(numberedDeal(1_000_001).columns)).toBeNull();
});

test("a position's code is short, and reads back", () => {
  const pick = seededPick(4);
  for (const position of [
    numberedDeal(1),
    ...[0, 1, 2, 3, 4].map((cells) => randomPosition(pick, { cells, variant: 'baker' })),
  ]) {
    expect(positionCode(position).length).toBeLessThanOrEqual(65);
    expect(positionFromCode(positionCode(position))).toEqual(position);
  }
});
