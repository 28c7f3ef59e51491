import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLine, formatMove, formatRequest, parseLine, parseRequest } from '../../src/notation/line.ts';
import { type Card, cardOf, DECK, rankOf, suitOf } from '../../src/rules/card.ts';
import { playLine } from '../../src/rules/line.ts';
import { legalMoves, type Move, resolveMove } from '../../src/rules/move.ts';
import { CELLS, COLUMNS, HOME } from '../../src/rules/place.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { applyMove, goesHomeByItself } from '../../src/rules/step.ts';
import { anyGame, anyPosition, card } from '../support/games.ts';

const SEEDED = { seed: 52, numRuns: 100 };

function everyCard({ columns, cells, foundations }: Position): Card[] {
  const home = DECK.filter((each) => rankOf(each) <= foundations[suitOf(each)]);
  return [...columns.flat(), ...cells.filter((held) => held !== null), ...home].sort((a, b) => a - b);
}

test('every move keeps the 52 cards, leaves no safe card out and does not change the old position', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const untouched = structuredClone(position);
      for (const move of legalMoves(position)) {
        const { after } = applyMove(position, move);
        expect(everyCard(after).join()).toBe(DECK.join());
        const free = [...after.cells, ...after.columns.map((column) => column.at(-1) ?? null)];
        expect(free.some((each) => each !== null && goesHomeByItself(after, each))).toBe(false);
      }
      expect(position).toEqual(untouched);
    }),
    SEEDED,
  );
});

test('a game written down replays to the same steps', () => {
  fc.assert(
    fc.property(anyGame, ({ start, steps }) => {
      expect(unwrap(playLine(start, parseLine(formatLine(steps))))).toEqual(steps);
    }),
    SEEDED,
  );
});

test('every legal move is read back from its notation', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const moves = legalMoves(position);
      const reread = moves.map((move) => unwrap(resolveMove(position, parseRequest(formatMove(position, move)))));
      expect(reread).toEqual(moves);
    }),
    SEEDED,
  );
});

test('legalMoves lists exactly what resolveMove allows', () => {
  const sources = [...COLUMNS, ...CELLS];
  const requests: Move[] = sources.flatMap((from) =>
    ([...sources, HOME] as const).flatMap((to) => Array.from({ length: 13 }, (_, n) => ({ from, to, count: n + 1 }))),
  );
  fc.assert(
    fc.property(anyPosition, (position) => {
      const allowed = requests.filter((request) => resolveMove(position, request).ok);
      expect(legalMoves(position).map(formatRequest).sort()).toEqual(allowed.map(formatRequest).sort());
    }),
    SEEDED,
  );
});

/**
 * Whether single-card moves can carry a run of `length` from one base to another. It shares nothing with the
 * rules: cards are the numbers `length` down to 1, and a card may lie only on the next higher one.
 */
function carriesOneAtATime(length: number, cells: number, spareColumns: number, intoEmpty: boolean): boolean {
  const base = length + 1;
  const run = Array.from({ length }, (_, index) => length - index);
  const empties = (count: number): number[][] => Array.from({ length: count }, () => []);
  const queue = [[[base, ...run], intoEmpty ? [] : [base], ...empties(spareColumns + cells)]];
  const firstCell = 2 + spareColumns;
  const seen = new Set<string>();
  for (const piles of queue) {
    if (piles[1].length === length + (intoEmpty ? 0 : 1)) return true;
    for (const [from, source] of piles.entries()) {
      const moving = source.at(-1);
      if (moving === undefined || moving === base) continue;
      for (const [to, target] of piles.entries()) {
        if (target.length > 0 && (to >= firstCell || target.at(-1) !== moving + 1)) continue;
        const next = piles.with(from, source.slice(0, -1)).with(to, [...target, moving]);
        const names = next.map(String);
        const key = [names[0], names[1], ...names.slice(2, firstCell).sort(), ...names.slice(firstCell).sort()].join(
          '|',
        );
        if (!seen.has(key)) queue.push(next);
        seen.add(key);
      }
    }
  }
  return false;
}

test('a run moves as one exactly when it could move a card at a time', () => {
  const rooms = fc
    .tuple(fc.nat(4), fc.nat(3), fc.boolean())
    .filter(([cells, spareColumns]) => (cells + 1) << spareColumns <= 8);
  fc.assert(
    fc.property(rooms, ([cells, spareColumns, intoEmpty]) => {
      const allows = (length: number) => {
        const run = Array.from({ length }, (_, index) => cardOf(12 - index, index % 2));
        const others = COLUMNS.slice(2).map((_, index) => (index < spareColumns ? [] : [card('KS')]));
        const position: Position = {
          ruleset: { cells, variant: 'freecell' },
          columns: [[card('KD'), ...run], intoEmpty ? [] : [card('KH')], ...others],
          cells: Array(cells).fill(null),
          foundations: [0, 0, 0, 0],
        };
        return resolveMove(position, { from: '1', to: '2', count: length }).ok;
      };
      let longest = 0;
      while (longest < 12 && allows(longest + 1)) longest++;
      expect(carriesOneAtATime(longest, cells, spareColumns, intoEmpty)).toBe(true);
      expect(carriesOneAtATime(longest + 1, cells, spareColumns, intoEmpty)).toBe(false);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
