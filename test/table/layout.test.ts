import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DECK } from '../../src/rules/card.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Place } from '../../src/rules/place.ts';
import { cardsAt, MAX_COLUMN_CARDS } from '../../src/rules/position.ts';
import { dropTarget } from '../../src/table/page/board/drop.ts';
import {
  areaOf,
  areasOf,
  cardAt,
  clearOf,
  edgeOf,
  layoutFor,
  leftSqueezed,
  spotsOf,
  stepFor,
} from '../../src/table/page/board/layout.ts';
import { anyPosition, sketch } from '../support/games.ts';

/** What the header and the tools leave of screens from 320×568, either way up, to a wide desktop. */
const anySize = fc.oneof(
  fc.record({ width: fc.integer({ min: 320, max: 3400 }), height: fc.integer({ min: 420, max: 2000 }) }),
  fc.record({ width: fc.integer({ min: 505, max: 950 }), height: fc.integer({ min: 270, max: 470 }) }),
);
/** The same, of upright phones. */
const anyPhone = fc.record({ width: fc.integer({ min: 320, max: 480 }), height: fc.integer({ min: 420, max: 900 }) });
const PHONE = { isUprightPhone: true, isLeftHanded: false };
const anyLayout = fc
  .tuple(fc.oneof(fc.tuple(anySize, fc.constant(false)), fc.tuple(anyPhone, fc.constant(true))), fc.boolean())
  .map(([[size, isUprightPhone], isLeftHanded]) => layoutFor(size, { isUprightPhone, isLeftHanded }));
const seeded = { seed: 1, numRuns: 150 };

describe("the table's layout", () => {
  it('keeps every place on the screen, and apart from the others', () => {
    const check = (layout) => {
      const { size } = layout;
      const areas = areasOf(layout, numberedDeal(1)).map(({ area }) => area);
      const isInside = ({ x, y, width, height }) =>
        x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
      const overlap = (a, b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      expect(areas.filter((area) => !isInside(area))).toEqual([]);
      expect(areas.filter((a) => areas.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    };
    fc.assert(fc.property(anyLayout, check), seeded);
  });

  it('shows the rank of every card in the longest column', () => {
    const check = (layout) => {
      const step = stepFor(layout, MAX_COLUMN_CARDS);
      expect(step).toBeGreaterThanOrEqual(12);
      expect(layout.columns[0].y + MAX_COLUMN_CARDS * step).toBeLessThanOrEqual(layout.floor);
    };
    fc.assert(fc.property(anyLayout, check), { ...seeded, examples: [[layoutFor({ width: 505, height: 270 })]] });
  });

  it('moves the cells and home to the sides only on a low screen', () => {
    const shelves = [
      [390, 600],
      [1440, 800],
      [690, 340],
    ].map(([width, height]) => layoutFor({ width, height }).panel);
    expect(shelves).toEqual(['top', 'top', 'sides']);
  });

  it('finds each card that shows by a touch on its rank', () => {
    const check = (layout, position) => {
      const spots = spotsOf(layout, position);
      const shown = DECK.filter((card) => spots[card].showing > 0);
      expect(shown.map((card) => cardAt(layout, spots, { x: spots[card].x + 5, y: spots[card].y + 5 }))).toEqual(shown);
    };
    fc.assert(fc.property(anyLayout, anyPosition, check), { seed: 1, numRuns: 40 });
  });
});

describe('an upright phone', () => {
  const size = { width: 390, height: 608 };
  const layout = layoutFor(size, PHONE);

  it('spreads a new deal in even rows, a finger apart', () => {
    const check = (phone) => {
      const spread = layoutFor(phone, PHONE);
      expect(stepFor(spread, 7)).toBeGreaterThanOrEqual(40);
      expect(stepFor(spread, 6)).toBe(stepFor(spread, 7));
    };
    fc.assert(
      fc.property(
        anyPhone.filter(({ width, height }) => height > width * 1.33),
        check,
      ),
      seeded,
    );
  });

  it('has the cells below the columns, on the side of the hand', () => {
    const left = layoutFor(size, { ...PHONE, isLeftHanded: true });
    expect(layout.cells.filter(({ x, y }) => x > size.width / 2 && y > layout.floor)).toHaveLength(4);
    expect(left.cells.filter(({ x, y }) => x < size.width / 2 && y > layout.floor)).toHaveLength(4);
    expect(left.columns).toEqual(layout.columns);
  });

  it('spreads a squeezed column no sooner than the move after cards leave it', () => {
    const long = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S KD QS';
    const before = spotsOf(layout, sketch({ columns: [`${long} 9D`] }));
    const after = sketch({ columns: [long, '9D'] });
    const heights = (spots) => cardsAt(after, '1').map((card) => spots[card].y);
    expect(heights(spotsOf(layout, after, leftSqueezed(before, after, '1')))).toEqual(heights(before));
    expect(heights(spotsOf(layout, after))).not.toEqual(heights(before));
    // An Undo may bring cards back to it.
    expect(leftSqueezed(spotsOf(layout, after), sketch({ columns: [`${long} 9D`] }), '1')).toBeUndefined();
  });

  it('raises the cells and home over a long note, and moves no column', () => {
    const raised = clearOf(layout, size.height - 70);
    expect(raised.cells[0].y + layout.card.width / 2).toBeLessThan(size.height - 70);
    expect(edgeOf(raised)).toBeLessThan(raised.homes[0].y);
    expect([7, 13].map((cards) => stepFor(raised, cards))).toEqual([7, 13].map((cards) => stepFor(layout, cards)));
    expect(clearOf(layout, size.height - 20)).toBe(layout);
  });
});

describe('a card let go', () => {
  const layout = layoutFor({ width: 390, height: 600 });
  const position = numberedDeal(1);
  const { width } = layout.card;

  /** From column 1, at this many card widths right of and below the middle of a place. */
  function drop(place: Place, legal: Place[], right = 0, down = 0, grip = 0) {
    const area = areaOf(layout, place, 0);
    const pointer = { x: area.x + width * (0.5 + right), y: area.y + area.height / 2 + width * down };
    return dropTarget(layout, position, { from: '1', legal, pointer, middleX: pointer.x + grip * width });
  }

  it('lands on the legal place under the finger', () => {
    expect(drop('4', ['4', '5'], 0.45, 0, 0.4)).toBe('4');
    expect(drop('h', ['h'], 2.1)).toBe('h');
  });

  it('lands on a legal place that it only overlaps', () => {
    expect(drop('4', ['5'], 0.3)).toBe('5');
    expect(drop('4', ['3'], 0, 0, -0.4)).toBe('3');
    expect(drop('c', ['c'], 0, -1.2)).toBe('c');
  });

  it('means the wrong place that it is put squarely on, so that the player hears why', () => {
    expect(drop('4', ['3', '5'])).toBe('4');
    expect(drop('b', ['2', 'c'])).toBe('b');
  });

  it('goes back in silence from its own column, or from far off', () => {
    expect(drop('1', ['2'], 0.3)).toBeNull();
    expect(drop('8', ['8'], 3)).toBeNull();
  });
});
