import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainFrame } from '../../bench/plain-frame.ts';
import { drawBoard } from '../../src/render/board.ts';
import { boardScene } from '../../src/render/board-scene.ts';
import { BOARD, baseRect, CARD, cardRect, endRect, FOOTER, homeRect, labelPoint } from '../../src/render/layout.ts';
import { grow, type Rect, rectAround } from '../../src/render/paint/painter.ts';
import { themeOf } from '../../src/render/paint/theme.ts';
import { drawReview } from '../../src/render/review.ts';
import { type BoardScene, DEFAULT_LOOK } from '../../src/render/scene.ts';
import { DECK, SUIT_NAMES, suitOf } from '../../src/rules/card.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { CELLS, COLUMNS, type Place, type Source } from '../../src/rules/place.ts';
import { cardsAt, type Position, sourcesOf } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { playMove } from '../../src/rules/step.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { anyPosition, randomPosition, seededPick, sketch } from '../support/games.ts';
import { board, colourAt, decode, differences, inked, LOOKS, type Picture, pointsWhere, whole } from './pixels.ts';

const PHONE = 340 / BOARD.width;
const OPENING = boardScene(numberedDeal(1));
const MIDGAME = sketch({ columns: ['KS 9H 8C 7D', '4D TS', '', 'AH 5C', '2C AC 3H'], cells: 'QD - - -' });

/** The part of a card that the next one leaves in view. */
function stripOf(position: Position, source: Source, index: number): Rect {
  const { x, y } = cardRect(position, source, index);
  const next = index + 1 < cardsAt(position, source).length ? cardRect(position, source, index + 1).y : y + 44;
  return { x: x + 4, y: y + 3, width: CARD.width - 8, height: Math.min(next, FOOTER.y) - y - 3 };
}

/** The pixels of a card's rank and of its suit: those at least half way from its paper to its ink. */
function printOn(picture: Picture, position: Position, source: Source, index: number) {
  const strip = stripOf(position, source, index);
  const green = (colour: number) => (colour >> 8) & 255;
  const ink = themeOf(DEFAULT_LOOK)[SUIT_NAMES[suitOf(cardsAt(position, source)[index])]];
  const print = pointsWhere(strip, (point) => green(colourAt(picture, point)) < (green(ink) + 255) / 2);
  const isRank = ({ x }: { x: number }) => x < strip.x + 46;
  return { rank: print.filter(isRank), suit: print.filter((point) => !isRank(point)) };
}

function heightOf(points: readonly { y: number }[]): number {
  const rows = points.map(({ y }) => y);
  return Math.max(...rows) - Math.min(...rows) + 1;
}

function isLit(picture: Picture, place: Place): boolean {
  return inked(picture, 'action', rectAround(labelPoint(place), 50, 30)).length > 300;
}

function litLabels(picture: Picture): string {
  return [...CELLS, ...COLUMNS, 'h' as const].filter((place) => isLit(picture, place)).join('');
}

describe('the board', () => {
  it('keeps one size, no taller than wide, and stays within 50 KB', () => {
    expect(BOARD.height).toBeLessThanOrEqual(BOARD.width);
    const check = (position: Position, look: (typeof LOOKS)[number]) => {
      const moves = legalMoves(position);
      const png = drawBoard({ ...boardScene(position), hint: moves[0], mistake: moves.at(-1) }, look, ENGLISH);
      expect(png.length).toBeLessThanOrEqual(50_000);
      expect({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) }).toEqual(BOARD);
    };
    fc.assert(fc.property(anyPosition, fc.constantFrom(...LOOKS), check), { seed: 1, numRuns: 40 });
  });

  it.each([
    ...[7, 9, 10, 11, 12, 13].map((cards) => [cards, 11]),
    ...[14, 16, 18, 19].map((cards) => [cards, 8]),
    [31, 4],
  ])('shows every rank and suit of a %i-card column at least %i px high on a phone', (length, least) => {
    const columns = COLUMNS.map((_, column) => Array.from({ length }, (_, row) => DECK[(column * length + row) % 52]));
    const position = { ...OPENING.position, columns };
    const picture = board({ ...OPENING, position, needed: [], leaving: [] });
    for (const column of COLUMNS) {
      for (let index = 0; index < length; index++) {
        const { rank, suit } = printOn(picture, position, column, index);
        expect(heightOf(rank) * PHONE).toBeGreaterThanOrEqual(least);
        expect(heightOf(suit) * PHONE).toBeGreaterThanOrEqual(0.8 * least);
      }
    }
  });

  it('tells all 52 covered cards apart by shape alone', () => {
    const position = OPENING.position;
    const picture = board({ ...OPENING, needed: [] });
    const shapes = { rank: new Map<number, string>(), suit: new Map<number, string>() };
    for (const column of COLUMNS) {
      cardsAt(position, column).forEach((card, index) => {
        const { x, y } = cardRect(position, column, index);
        const solid = inked(picture, SUIT_NAMES[suitOf(card)], stripOf(position, column, index));
        const shape = (left: boolean) =>
          solid.flatMap((point) => (point.x - x < 50 === left ? `${point.x - x},${point.y - y}` : [])).join();
        expect(shapes.rank.get(card >> 2) ?? shape(true)).toBe(shape(true));
        expect(shapes.suit.get(suitOf(card)) ?? shape(false)).toBe(shape(false));
        shapes.rank.set(card >> 2, shape(true));
        shapes.suit.set(suitOf(card), shape(false));
      });
    }
    expect(new Set(shapes.rank.values()).size).toBe(13);
    expect(new Set(shapes.suit.values()).size).toBe(4);
  });

  it.each([0, 1, 2, 3, 4])('draws and labels the cells of a game with %i', (cells) => {
    const picture = board(boardScene(numberedDeal(1, { cells, variant: 'freecell' })));
    const drawn = CELLS.filter((cell) => inked(picture, 'deep', baseRect(cell)).length > 5000);
    const labelled = CELLS.filter((cell) => inked(picture, 'label', rectAround(labelPoint(cell), 40)).length > 30);
    expect(drawn).toEqual(CELLS.slice(0, cells));
    expect(labelled).toEqual(drawn);
  });

  it('is the picture that a canvas draws, with its smooth edges', () => {
    const scene: BoardScene = { ...OPENING, hint: { from: '7', to: 'a', count: 1 } };
    const [ours, canvas] = [board(scene), decode(plainFrame(scene))];
    expect(differences(ours, canvas).length).toBeLessThan(0.015 * BOARD.width * BOARD.height);

    const inks = new Set(Object.values(themeOf(DEFAULT_LOOK)));
    const blends = (picture: Picture, area: Rect) =>
      pointsWhere(area, (point) => !inks.has(colourAt(picture, point))).length;
    for (const area of [whole(ours), baseRect('a'), grow(endRect(scene.position, '7'), 8)]) {
      expect(blends(ours, area)).toBeGreaterThan(0.6 * blends(canvas, area));
    }
  });

  it('draws the same whatever was drawn before', () => {
    const first = drawBoard(OPENING, DEFAULT_LOOK, ENGLISH);
    drawBoard({ ...boardScene(MIDGAME), deadEnd: true }, LOOKS[3], ENGLISH);
    expect(drawBoard(OPENING, DEFAULT_LOOK, ENGLISH).equals(first)).toBe(true);
  });
});

describe('marks', () => {
  it('tints the cards that home needs, and no others', () => {
    const { position, needed } = OPENING;
    const picture = board(OPENING);
    const tinted = COLUMNS.flatMap((column) =>
      cardsAt(position, column).filter(
        (_, index) => inked(picture, 'neededPaper', stripOf(position, column, index)).length > 900,
      ),
    );
    expect(tinted.toSorted()).toEqual(needed);
  });

  it('puts an arrow on an ace that will leave by itself', () => {
    const scene = boardScene(sketch({ columns: ['5C AH'] }));
    const strip = grow(stripOf(scene.position, '1', 1), -4);
    expect(inked(board(scene), 'table', strip).length).toBeGreaterThan(80);
    expect(inked(board({ ...scene, leaving: [] }), 'table', strip)).toEqual([]);
  });

  it('shows where the last move began and ended, and what went home', () => {
    const step = unwrap(playMove(MIDGAME, { from: '5', to: '3' }));
    const picture = board(boardScene(step.after, step));
    const marked = (area: Rect) => inked(picture, 'moved', grow(area, -1)).length > 200;
    expect(COLUMNS.filter((column) => marked(baseRect(column)))).toEqual(['3', '5']);
    expect([0, 1, 2, 3].filter((suit) => marked(homeRect(suit)))).toEqual([0]);
  });

  it('rings a picked run, dims the rest and lights the destinations', () => {
    const picked = { from: '1', count: 3, destinations: ['2', '3', 'b'] } as const;
    const picture = board({ ...boardScene(MIDGAME), picked });
    const isBright = (source: Source, index: number) =>
      inked(picture, 'paper', stripOf(MIDGAME, source, index)).length > 0;
    expect([0, 1, 2, 3].map((index) => isBright('1', index))).toEqual([false, true, true, true]);
    expect([isBright('2', 0), isBright('2', 1), isBright('a', 0)]).toEqual([false, true, false]);
    expect(inked(picture, 'action', grow(endRect(MIDGAME, '1', 3), 5)).length).toBeGreaterThan(3000);
    expect(litLabels(picture)).toBe('b23');
  });

  it('joins the two ends of a hint with an unbroken arrow that hides no rank or suit', () => {
    const pick = seededPick(4);
    for (let round = 0; round < 15; round++) {
      const position = randomPosition(pick);
      const moves = legalMoves(position);
      if (moves.length === 0) continue;
      const hint = moves[pick(moves.length)];
      const scene = { ...boardScene(position), leaving: [] };
      const [bare, hinted] = [board(scene), board({ ...scene, hint })];
      expect(isLit(hinted, hint.from) && isLit(hinted, hint.to)).toBe(true);

      for (const source of sourcesOf(position)) {
        cardsAt(position, source).forEach((card, index) => {
          const [ink, strip] = [SUIT_NAMES[suitOf(card)], stripOf(position, source, index)];
          const print = inked(bare, ink, strip);
          const kept = print.filter((point) => colourAt(hinted, point) === colourAt(bare, point));
          expect(kept.length).toBeGreaterThanOrEqual(0.8 * print.length);
        });
      }

      const card = cardsAt(position, hint.from).at(-1) ?? 0;
      const target = hint.to === 'h' ? homeRect(suitOf(card)) : endRect(position, hint.to);
      const reached = joinedTo(hinted, withFoot(endRect(position, hint.from)));
      expect(pointsWhere(withFoot(target), ({ x, y }) => reached.has(y * BOARD.width + x)).length).toBeGreaterThan(50);
    }
  });

  it('draws a mistake in its own colour', () => {
    const scene = { ...boardScene(MIDGAME), hint: { from: '1', to: '2', count: 3 } } as const;
    expect(inked(board(scene), 'wrong')).toEqual([]);
    const picture = board({ ...scene, mistake: { from: '4', to: 'c', count: 1 } });
    expect(inked(picture, 'wrong', baseRect('c')).length).toBeGreaterThan(300);
  });

  it('states the capacity, or a dead end', () => {
    expect(differences(board(OPENING), board({ ...OPENING, capacity: 3 }), FOOTER).length).toBeGreaterThan(30);
    expect(inked(board(OPENING), 'alarm', FOOTER)).toEqual([]);
    expect(inked(board({ ...OPENING, deadEnd: true }), 'alarm', FOOTER).length).toBeGreaterThan(30_000);
  });
});

/** The inside of a card and a little below, where an arrow runs if the card has slid under the footer. */
function withFoot(card: Rect): Rect {
  return { ...grow(card, -8), height: card.height + 4 };
}

/** The pixels of the hint's colour that can be reached from `start`. */
function joinedTo(picture: Picture, start: Rect): Set<number> {
  const { action } = themeOf(DEFAULT_LOOK);
  const reached = new Set(inked(picture, 'action', start).map(({ x, y }) => y * BOARD.width + x));
  for (const at of reached) {
    for (const next of [at - 1, at + 1, at - BOARD.width, at + BOARD.width]) {
      if (colourAt(picture, { x: next % BOARD.width, y: next / BOARD.width }) === action) reached.add(next);
    }
  }
  return reached;
}

it('draws no yellow card, in a game or a review, for a player who has turned the marks off', () => {
  const scene = boardScene(numberedDeal(617));
  const chart = { movesNeeded: [40], marked: [], shown: null, lostBy: null };
  // A few pixels of the court cards have that colour too.
  const hasYellow = (homeMarks: boolean) =>
    [
      drawBoard(scene, { ...DEFAULT_LOOK, homeMarks }, ENGLISH),
      drawReview(scene, chart, { ...DEFAULT_LOOK, homeMarks }, ENGLISH),
    ].map((png) => inked(decode(png), 'neededPaper').length > 1000);
  expect(hasYellow(true)).toEqual([true, true]);
  expect(hasYellow(false)).toEqual([false, false]);
});
