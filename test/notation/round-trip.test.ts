import { describe, expect, test } from 'vitest';
import { readingsOf } from '../../src/notation/board/readings.ts';
import { formatBoard } from '../../src/notation/format-board.ts';
import { readBoard } from '../../src/notation/read-board.ts';
import { numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import { endOf, playLine } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { analyse } from '../../src/solver/analyse.ts';
import { card, randomPosition, seededPick, withReason } from '../support/games.ts';
import { SCREEN_STYLES, screenCopy, WRITTEN_AS } from '../support/written-boards.ts';

const CASES = 32;
const pick = seededPick(20);

/** Somewhere along a win, and as often as not near its start, where a screen's top line looks most like a row. */
function playedPosition(): Position {
  const start = pick(2) ? numberedDeal(1 + pick(1_000_000)) : shuffledDeal(pick);
  const analysis = analyse(start, 'quick');
  const win = analysis.verdict === 'solved' ? analysis.moves : [];
  return endOf(start, unwrap(playLine(start, win.slice(0, pick(pick(2) ? 10 : win.length || 1)))));
}

const PLAYED = Array.from({ length: CASES }, playedPosition);
const ANY = PLAYED.map((position, index) => (index % 4 === 3 ? randomPosition(pick) : position));

/** The most that the bot shows. With more, it says that they are only some of many. */
const SHOWN = 4;

function outcome(text: string, position: Position) {
  const board = readingsOf(text);
  if (!board.ok) return 'refused';
  const { readings } = board.value;
  if (readings.some((reading) => formatBoard(reading.position) === formatBoard(position)))
    return readings.length === 1 ? 'read' : 'asked';
  if (readings.length > SHOWN) return 'refused';
  const cellsPacked = ({ cells, ...rest }: Position) => formatBoard({ ...rest, cells: cells.toSorted() });
  const [{ position: taken, notes }] = readings;
  const isCellInDoubt = notes.some(({ code }) => code === 'read.note.cellByWidth');
  return isCellInDoubt && cellsPacked(taken) === cellsPacked(position) ? 'cell in doubt' : 'misread';
}

function roundTrip(positions: Position[], write: (position: Position) => string, leastRead: number) {
  const outcomes = positions.map((position) => {
    const text = write(position);
    const result = outcome(text, position);
    expect(result, text).not.toBe('misread');
    return result;
  });
  expect(outcomes.filter((result) => result === 'read').length / CASES).toBeGreaterThanOrEqual(leastRead);
}

const PLAIN = Object.fromEntries(Object.entries(SCREEN_STYLES).map(([name, [first]]) => [name, first]));

describe('a position is read back, asked about or refused, and never taken for another', () => {
  test.each(Object.keys(WRITTEN_AS))('%s', (form) => {
    // Eight rows with no gaps are also eight columns, and only what can arise in play tells them apart.
    if (form.includes('no gaps')) roundTrip(PLAYED.slice(0, CASES / 4), WRITTEN_AS[form], 0.02);
    else roundTrip(ANY, WRITTEN_AS[form], 0.8);
  });

  test('the plainest screen', () => roundTrip(ANY, (position) => screenCopy(position, PLAIN), 0.9));

  test.each(SCREEN_STYLES.grid.flatMap((grid) => SCREEN_STYLES.heading.map((heading) => [grid, heading])))(
    'a screen of %s places, with %s for a heading',
    (grid, heading) => {
      const anyStyle = () =>
        Object.fromEntries(Object.entries(SCREEN_STYLES).map(([name, styles]) => [name, styles[pick(styles.length)]]));
      roundTrip(ANY, (position) => screenCopy(position, { ...anyStyle(), grid, heading }), 0.75);
    },
  );
});

test('a lone ace at the start of the top line may be in a cell or at home', () => {
  const deal = numberedDeal(1);
  const columns = deal.columns.map((column) => column.filter((other) => other !== card('AS')));
  const text = screenCopy({ ...deal, columns, cells: [card('AS'), null, null, null] }, PLAIN);
  expect(readBoard(text)).toMatchObject({ code: 'read.board.topLineUnclear' });
});

describe('a suit home twice is refused', () => {
  const columns = formatBoard(numberedDeal(1))
    .split('\n')
    .slice(2)
    .join('\n')
    .replace(/ (AC|2C|AH|2H|8C)/g, '');
  const { position } = unwrap(readBoard(`Foundations: 2C 2H\nFreecells: 8C\n${columns}`));
  const rows = WRITTEN_AS['aligned rows'](position).split('\n').slice(2).join('\n');

  test.each([
    'Foundations: AC 2C 2H\nFreecells: 8C',
    'Foundations: C-A C-2 H-2\nFreecells: 8C',
    'foundation: AC\nfoundation: 2C\nfoundation: 2H\nfreecell: 8C',
    '8C          AC 2C 2H',
    '8C          2C AC 2H\n',
    'AC 2C 2H    8C',
    '8C -- -- -- AC 2C 2H --',
    '8C,,,,AC,2C,2H,',
    'a  b  c  d  C  D  H  S\n8C          AC 2C 2H',
    'Free cells  Foundations\n8C          2C 2H AC',
  ])('%j', (top) => {
    for (const table of [columns, rows])
      expect(withReason(readBoard(`${top}\n${table}`))).toMatchObject({
        reason: expect.stringContaining('name clubs twice'),
      });
  });

  test('but piles may be written out in full', () => {
    expect(unwrap(readBoard(`Foundations: AC 2C AH 2H\nFreecells: 8C\n${columns}`)).position).toEqual(position);
  });
});
