import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCard } from '../../src/notation/card.ts';
import { MAX_FILE_BYTES } from '../../src/notation/file.ts';
import { formatBoard, formatExport } from '../../src/notation/format-board.ts';
import { readBoard } from '../../src/notation/read-board.ts';
import { numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { anyPosition, card, seededPick, sketch } from '../support/games.ts';

function read(...args: Parameters<typeof readBoard>): string {
  const board = readBoard(...args);
  return board.ok ? formatBoard(board.value.position) : ENGLISH.tell(board);
}

const asColumns = ({ columns }: Position) => columns.map((column) => column.map(formatCard).join(' ')).join('\n');
const asRows = ({ columns }: Position) =>
  columns[0]
    .map((_, row) => columns.flatMap((column) => column.slice(row, row + 1).map(formatCard)).join(' '))
    .join('\n');
const oneLine = (text: string) => text.replaceAll('\n', ' ');
const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.split('\n').map(change).join('\n');
const suitsAs = (signs: string[]) => (text: string) =>
  text.replace(/\b([2-9ATJQK])([CDHS])\b/g, (_, rank, suit) => rank + signs['CDHS'.indexOf(suit)]);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const DEAL = shuffledDeal(seededPick(7));
const MIDDLE = sketch({
  home: '9C 8D TH 7S',
  cells: 'KS - 9D -',
  columns: ['', 'KC QH JC TD 9S', '8S QD', '', 'KH', 'JD TS TC QS', 'KD QC JH JS', ''],
});
const UNMARKED = formatBoard(MIDDLE).replace(/^: ?/gm, '');

const SAVED_AS: Record<string, (text: string) => string | Uint8Array> = {
  'it is': (text) => text,
  '10 for T': (text) => text.replace(/\bT(?=[CDHS])|(?<=-)T/g, '10'),
  'lower case': (text) => text.toLowerCase(),
  symbols: suitsAs([...'♣♦♥♠']),
  'white symbols': suitsAs([...'♧♢♡♤']),
  emoji: suitsAs(['♣️', '♦️', '❤️', '♠️']),
  shortcodes: suitsAs([':clubs:', ':diamonds:', ':hearts:', ':spades:']),
  'spaced symbols': suitsAs([' ♣', ' ♦', ' ♥', ' ♠']),
  'suit first': (text) => text.replace(/\b([2-9ATJQK])([CDHS])\b/g, '$2$1'),
  'full width': (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  commas: (text) => text.replaceAll(' ', ', '),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no spaces between cards': (text) => text.replace(/(?<=\b\w[CDHS]) (?=\w[CDHS]\b)/g, ''),
  'a quoted sheet': (text) => eachLine(text, (line) => `"${line.split(' ').join('";"')}";;`),
  'odd spaces and dashes': (text) => text.replaceAll(' ', '\u00a0\u200b').replaceAll('-', '–'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  indented: (text) => eachLine(text, (line) => `    ${line}  `),
  'a quotation': (text) => eachLine(text, (line) => `> ${line}`),
  'terminal colours': (text) => text.replace(/\b\w[DH]\b/g, '\x1b[31m$&\x1b[0m'),
  'a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with suit signs': (text) => utf16(`\ufeff${suitsAs([...'♣♦♥♠'])(text)}`),
  'UTF-8 with Ctrl-Z': (text) => Buffer.from(`Donnée\n${text.replaceAll(' ', '\u00a0')}\r\n\x1a`),
  'Windows-1252 with a title': (text) => Buffer.from(`Donnée n°24, au théâtre\n${text}`, 'latin1'),
  'UTF-8 with closing NULs': (text) => Buffer.from(`${text}\n\0\0\0`),
  'a title': (text) => `FreeCell: game #24, as saved at 10:30:15\n=====\n\n${text}`,
  'a note below': (text) => `${text}\n\nIs this one as hard as it looks?`,
  fences: (text) => `\`\`\`text\n${text}\n\`\`\``,
  'tight fences': (text) => `\`\`\`${text}\`\`\``,
  'blank lines around': (text) => `\n\n${text}\n\n\n`,
};

describe.each([
  ['columns', asColumns(DEAL), DEAL],
  ['rows', asRows(DEAL), DEAL],
  ['a game with colons', formatBoard(MIDDLE), MIDDLE],
  ['a game with blank lines', UNMARKED, MIDDLE],
])('%s', (_, text, position) => {
  test.each(Object.keys(SAVED_AS))('saved as %s', (way) => {
    expect(read(SAVED_AS[way](text))).toBe(formatBoard(position));
  });
});

describe('layouts', () => {
  const columns = asColumns(DEAL);
  const rows = asRows(DEAL);

  test.each([
    ['numbered columns', eachLine(columns, (line, n) => `${n + 1}. ${line}`)],
    [
      'named columns in any order',
      eachLine(columns, (line, n) => `Column ${n + 1}: ${line}`)
        .split('\n')
        .reverse()
        .join('\n'),
    ],
    ['a sheet with an index', eachLine(columns, (line, n) => `${n} ${line}`.replaceAll(' ', ','))],
    ['bullets', eachLine(columns, (line) => `- ${line}`)],
    ['empty labels', `Foundations:\nFreecells:\n\n${columns}`],
    ['JSON', JSON.stringify(columns.split('\n').map((line) => line.split(' ')))],
    ['rows under a header', `1  2  3  4  5  6  7  8\n${rows}`],
    [
      'a sheet of rows under named columns',
      `${[...'12345678'].map((n) => `Column ${n}`)}\n${rows.replaceAll(' ', ',')}`,
    ],
    ['rows with the last one filled up', `${rows} -- -- -- --`],
    ['numbered rows', eachLine(rows, (line, n) => `Row ${n + 1}: ${line}`)],
    [
      'a markdown table',
      `|1|2|3|4|5|6|7|8|\n${'|---'.repeat(8)}|\n${eachLine(rows, (line) => `| ${line.replaceAll(' ', ' | ')} |`)}`,
    ],
    ['52 cards in one line', oneLine(columns)],
    ['one line with a title', oneLine(`Deal 3: as I got it\n${columns}`)],
    ['one line with empty labels', oneLine(`Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n${columns}`)],
    ['one line with colons', oneLine(eachLine(columns, (line) => `:${line}`))],
    ['one line with numbers', oneLine(eachLine(columns, (line, n) => `${n + 1}: ${line}`))],
    ['one line with names', oneLine(eachLine(columns, (line, n) => `Col ${n + 1}: ${line}`))],
    ['one line with slashes', columns.replaceAll('\n', ' / ')],
    ['one line of rows with commas', oneLine(rows.replaceAll(' ', ', '))],
    ['one line of rows that were indented', oneLine(eachLine(rows, (line) => ` ${line}`))],
  ])('%s', (_, text) => {
    expect(read(text)).toBe(formatBoard(DEAL));
  });

  test('a numbered deal in one line is known whether it was written in rows or in columns', () => {
    const deal = numberedDeal(987_654);
    expect(read(oneLine(asRows(deal)))).toBe(formatBoard(deal));
    expect(read(oneLine(asColumns(deal)))).toBe(formatBoard(deal));
  });

  test.each([
    ['Founds: C-9 D-8 H-T S-7', 'FC: KS - 9D'],
    ['Home: 9C 8D 10H 7S', 'Cells: KS * 9D *'],
    ['Foundations ♣-9 ♦-8 ♥-10 ♠-7', 'Free cells: K♠ __ 9♦ --'],
    ['**Foundation:** C:9, D:8, H:10, S:7', '**Freecell:** [KS] [ ] [9D] [ ]'],
  ])('labels as %s and %s', (foundations, cells) => {
    expect(read([cells, foundations, ...formatBoard(MIDDLE).split('\n').slice(2)].join('\n'))).toBe(
      formatBoard(MIDDLE),
    );
  });

  test('cards as single characters', () => {
    const text = columns.replace('AS', '🂡').replace('QH', '🂽').replace('KC', '🃞').replace('TD', '🔟♦️');
    expect(read(text)).toBe(formatBoard(DEAL));
  });
});

describe('rules', () => {
  test('the given rules apply, and cards move up from cells that the game lacks', () => {
    const ruleset = { cells: 2, variant: 'baker' } as const;
    expect(unwrap(readBoard(UNMARKED, ruleset)).position).toEqual({
      ...MIDDLE,
      ruleset,
      cells: [card('KS'), card('9D')],
    });
  });

  test('the text may name its own, which hold where none are given', () => {
    const rulesWith = (given) => unwrap(readBoard(`Rules: FreeCell, 3 cells\n${UNMARKED}`, given)).position.ruleset;
    expect(rulesWith(undefined)).toEqual({ cells: 3, variant: 'freecell' });
    expect(rulesWith({ variant: 'baker' })).toEqual({ cells: 3, variant: 'baker' });
    expect(rulesWith(STANDARD)).toEqual(STANDARD);
  });

  test('too many cards in cells are refused', () => {
    expect(read(UNMARKED, { ...STANDARD, cells: 1 })).toBe('Line 2: 2 cards are in cells, but this game has only 1');
  });
});

describe('refusals', () => {
  const deal = asColumns(numberedDeal(1));
  const lines = deal.split('\n');
  const advice = 'put each column on its own line, or start each with a colon';
  const unclear = `I cannot tell where the columns start; ${advice}`;
  const overflow = `Line 1: There are at most 4 cells; ${advice}`;

  test.each([
    [deal.replace('7D', '7H'), 'Lines 6 and 8: 7♥ appears twice; 7♦ is missing'],
    [deal.replace(' 6S', ''), '6♠ is missing'],
    [lines.slice(1).join('\n'), '2♠, 3♠, 4♣ and 4 more are missing'],
    [`Foundations: S-2\n${deal}`, 'Lines 1 and 7: A♠ appears twice, once at home; 2♠ is repeated too'],
    [deal.replace('4C', '4X'), 'Line 1: "4X" is not a card'],
    [`Title\n${deal.replace('4C', '11C')}`, 'Line 2: "11C" is not a card'],
    [UNMARKED.replace('KS', 'K'), 'Line 2: "K" is not a card'],
    [UNMARKED.replace('H-T', 'H-14'), 'Line 1: "H-14" is not a foundation; write them as H-4 C-A D-0 S-0'],
    [UNMARKED.replace('C-9', 'H-9'), 'Line 1: The foundations name hearts twice'],
    [`${UNMARKED}\n${UNMARKED}`, 'Line 11: The foundations are given twice; send one board at a time'],
    [`${deal}\n\n${deal}`, 'Every card appears more than once; send one board at a time'],
    [`Rules: Klondike\n${deal}`, "Line 1: The rules must be FreeCell or Baker's Game"],
    [`Rules: FreeCell, 5 cells\n${deal}`, 'Line 1: A game has at most 4 cells'],
    [deal.replace('\n', ' ').replace('\n', ' '), 'Line 1: A column holds at most 19 cards, not 21'],
    [deal.replace('\n', ' '), 'A board has 8 columns and I found 7; write a colon for an empty one'],
    [deal.replace(' ', '\n'), 'Line 9: A board has 8 columns, not 9'],
    [oneLine(UNMARKED), overflow],
    [oneLine(UNMARKED.replace(/Freecells.*/, 'KS 9D')), `Line 1: ${unclear}`],
    [`Foundations: H-Q C-Q D-Q S-J Freecells: KH QS KS KC KD`, overflow],
    [`Foundations: H-Q C-Q D-K S-J Freecells: KH - - - QS KS KC`, overflow],
    [deal.replace('\n', ' ').replaceAll('\n', ' | '), `Line 1: ${unclear}`],
    ['', 'I found no cards; write one column a line, such as 4C 2C 9C 8C QS 4S 2H'],
    [
      Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'),
      'That is not plain text; a board is text with one column a line',
    ],
    ...[utf16(deal), utf16(deal).swap16(), Buffer.from(deal.replaceAll(' ', '\u00a0'), 'latin1')].map((bytes) => [
      bytes,
      'That file is not saved as UTF-8; save it again, and choose UTF-8 as its encoding',
    ]),
  ])('wrong board %# is refused with its cause', (text, reason) => {
    expect(read(text)).toBe(reason);
  });

  test('the size limit counts bytes', () => {
    const tooLarge = 'That is over 512 KB, the most that I read';
    expect(read(Buffer.from(deal.padEnd(MAX_FILE_BYTES + 1)))).toBe(tooLarge);
    expect(read('♥'.repeat(MAX_FILE_BYTES / 2))).toBe(tooLarge);
  });

  test('a board itself may have 16 KB', () => {
    expect(read(deal.padEnd(16 * 1024))).toBe(formatBoard(numberedDeal(1)));
    expect(read(deal.padEnd(16 * 1024 + 1))).toBe('That is over 16 KB, far too large for a board');
  });
});

describe('export', () => {
  test('has the title, unusual rules, the position and the moves', () => {
    const position = { ...MIDDLE, ruleset: { cells: 3, variant: 'baker' } as const, cells: MIDDLE.cells.slice(0, 3) };
    expect(formatExport({ title: 'Deal 617', position, moves: '3a 72' }).split('\n')).toEqual([
      'Deal 617',
      "Rules: Baker's Game, 3 cells",
      'Foundations: H-T C-9 D-8 S-7',
      'Freecells: KS - 9D',
      ':',
      ': KC QH JC TD 9S',
      ': 8S QD',
      ':',
      ': KH',
      ': JD TS TC QS',
      ': KD QC JH JS',
      ':',
      'Moves: 3a 72',
    ]);
  });

  test('imports back to the same position and rules, also in one line', { tags: ['slow'] }, () => {
    const won = sketch({ columns: Array(8).fill(''), home: 'KC KD KH KS' });
    const title = fc.constantFrom(
      'Deal 3',
      'Deal 1,000,000',
      'Daily deal: 2026-12-25',
      'Imported board',
      'Daily, 25 Dec',
    );
    const moves = fc.constantFrom('', '3a', '2c 7h ah\nad 5h 26v3');
    fc.assert(
      fc.property(anyPosition, title, moves, (position, title, moves) => {
        const text = formatExport({ title, position, moves });
        for (const pasted of [text, oneLine(text), oneLine(`\`\`\`\n${text}\n\`\`\``)]) {
          expect(unwrap(readBoard(pasted)).position).toEqual(position);
        }
      }),
      { seed: 6, numRuns: 150, examples: [[won, 'Deal 1', '3a']] },
    );
  });

  test('a board with blank lines for colons reads the same', () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const text = `${formatBoard(position).replace(/^: ?/gm, '')}\n`;
        expect(unwrap(readBoard(text, position.ruleset)).position).toEqual(position);
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});
