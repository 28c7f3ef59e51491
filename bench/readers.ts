import { readPeriod, suggestDays } from '../src/dates/read-period.ts';
import { readTime } from '../src/dates/read-time.ts';
import { readZone, suggestZones } from '../src/dates/read-zone.ts';
import { MAX_BOARD_LETTERS } from '../src/notation/board/readings.ts';
import { decodeFile, MAX_FILE_BYTES } from '../src/notation/file.ts';
import { readBoard } from '../src/notation/read-board.ts';
import { readLine, readMoves } from '../src/notation/read-line.ts';
import { suggestMoves, withoutWords } from '../src/play/game/suggest.ts';
import { tidyName } from '../src/play/player/names.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { readInAnyWords } from '../src/words/read-alt-text.ts';
import { seeded } from './careless.ts';
import type { Benchmark, Figure } from './report.ts';

/** The most that Discord lets a command's option hold. */
const LONGEST_OPTION = 6000;
const GROWTH = 4;
/** Twice what linear cost gives, and half of what quadratic cost gives. */
const MOST_SLOWDOWN = 2 * GROWTH;
/** Below this, a ratio is noise. */
const TRIVIAL_MS = 3;
const TRIES = 7;
/** Above this, noise is small beside the time, and more tries would take minutes. */
const LONG_MS = 20;
const RANDOM_PATTERNS = 150;
const TODAY = '2026-03-04';

const start = numberedDeal(1);
const READERS: [name: string, read: (text: string) => unknown, longest?: number][] = [
  ['readMoves', readMoves],
  ['readLine', (text) => readLine(start, text)],
  ['suggestMoves', (text) => suggestMoves(start, text, ENGLISH)],
  ['withoutWords', (text) => withoutWords(start, text, ENGLISH, 100)],
  ['readBoard', (text) => readBoard(text), MAX_BOARD_LETTERS],
  ['decodeFile', (text) => decodeFile(Buffer.from(text)), MAX_FILE_BYTES],
  ['readInAnyWords', (text) => readInAnyWords(text), MAX_FILE_BYTES],
  ['readPeriod', (text) => readPeriod(text, TODAY, ENGLISH)],
  ['suggestDays', (text) => suggestDays(text, TODAY, 25, ENGLISH)],
  ['readTime', (text) => readTime(text, ENGLISH)],
  ['readZone', readZone],
  ['suggestZones', suggestZones],
  ['tidyName', tidyName],
];

const PIECES = [
  ...' \n\t1a.,:-=>*`#(/v♠',
  ...[
    '1. ',
    ' ab ba',
    ' · 6♠ to cell a',
    '\u0301\u0316',
    '\u200b',
    'AS ',
    '10',
    'to ',
    'Moves:',
    'Foundations: ',
    'cell ',
  ],
  ...['Move a card from stack 1 ', 'six of spades ', 'mar', '```', 'F1: ', '#1 NumFcs=', '-=-=-=-='],
];
const OPENINGS = ['', '1a', '1. ', 'Foundations: '];

/** An opening, a unit to repeat, and an ending that spoils the match. */
type Pattern = readonly [string, string, string];

function patterns(): Pattern[] {
  const pick = seeded(11);
  const one = (list: readonly string[]) => list[pick(list.length)];
  const mixed = (): Pattern => [
    one(OPENINGS),
    Array.from({ length: 2 + pick(2) }, () => one(PIECES)).join(''),
    one(['', '!']),
  ];
  const plain = PIECES.flatMap((piece): Pattern[] => [
    ['', piece, ''],
    ['1a', piece, '!'],
  ]);
  return [...plain, ...Array.from({ length: RANDOM_PATTERNS }, mixed)];
}

function bestMs(
  read: (text: string) => unknown,
  [opening, unit, ending]: Pattern,
  bytes: number,
  tries: number,
): number {
  const text = opening + unit.repeat(Math.floor((bytes - opening.length - 1) / Buffer.byteLength(unit))) + ending;
  const times = Array.from({ length: tries }, () => {
    const before = process.cpuUsage();
    read(text);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function fuzz([name, read, longest = LONGEST_OPTION]: (typeof READERS)[number]): Figure {
  const runs = patterns().map((pattern) => {
    const first = bestMs(read, pattern, longest, 1);
    if (first < TRIVIAL_MS) return { pattern, ms: first, slowdown: 0 };
    const tries = first < LONG_MS ? TRIES : 2;
    const ms = bestMs(read, pattern, longest, tries);
    return { pattern, ms, slowdown: ms < TRIVIAL_MS ? 0 : ms / bestMs(read, pattern, longest / GROWTH, tries) };
  });
  const [slowest] = runs.toSorted((a, b) => b.ms - a.ms);
  const [steepest] = runs.toSorted((a, b) => b.slowdown - a.slowdown);
  const growth = `${steepest.slowdown.toFixed(1)} times the cost for ${JSON.stringify(steepest.pattern)}`;
  return {
    name: `${name}, ${runs.length} texts of ${longest} bytes`,
    measured: `slowest ${slowest.ms.toFixed(1)} ms, for ${JSON.stringify(slowest.pattern)}${steepest.slowdown > 0 ? `; at most ${growth}` : ''}`,
    target: `${GROWTH} times the text at most ${MOST_SLOWDOWN} times the cost`,
    met: steepest.slowdown <= MOST_SLOWDOWN,
  };
}

export const run: Benchmark = async () => READERS.map(fuzz);
