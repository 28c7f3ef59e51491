import { describe, expect, it } from 'vitest';
import { boardScene } from '../../src/render/board-scene.ts';
import { baseRect, labelPoint } from '../../src/render/layout.ts';
import { rectAround } from '../../src/render/paint/painter.ts';
import type { Look } from '../../src/render/scene.ts';
import { COLUMNS } from '../../src/rules/place.ts';
import { sketch } from '../support/games.ts';
import { board, channels, colourAt, LOOKS, pointsWhere } from './pixels.ts';

/** Viénot, Brettel and Mollon (1999) for red and green; Machado, Oliveira and Fernandes (2009) for blue. Linear RGB. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.11238, 0.88762, 0, 0.11238, 0.88762, 0, 0.00401, -0.00401, 1],
  deuteranopia: [0.29275, 0.70725, 0, 0.29275, 0.70725, 0, -0.02234, 0.02234, 1],
  tritanopia: [1.25553, -0.07675, -0.17878, -0.07841, 0.93081, 0.1476, 0.00473, 0.69137, 0.3039],
};

/** Linear RGB to XYZ as shares of daylight white. */
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];

function times(matrix: number[], vector: number[]): number[] {
  return [0, 3, 6].map((row) => vector.reduce((sum, value, column) => sum + value * matrix[row + column], 0));
}

function linear(colour: number): number[] {
  return channels(colour).map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
}

function lab(colour: number, vision: number[]): number[] {
  const seen = times(vision, linear(colour)).map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = times(TO_XYZ, seen).map((share) => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 4 / 29));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76, in which about 2 is the least that can be seen. */
function apart(a: number, b: number, vision: number[]): number {
  const other = lab(b, vision);
  return Math.hypot(...lab(a, vision).map((value, axis) => value - other[axis]));
}

/** As WCAG defines it. */
function contrast(a: number, b: number): number {
  const [dark, light] = [a, b].map((colour) => times(TO_XYZ, linear(colour))[1] + 0.05).sort((x, y) => x - y);
  return light / dark;
}

/** Read from a drawn board: the middle of each suit's large pip, the two papers, the table and a label. */
function coloursOf(look: Look) {
  const scene = boardScene(sketch({ columns: ['5C', '5D', '5H', '5S', 'AS'] }));
  const picture = board(scene, look);
  const at = (column: number, x: number, y: number) =>
    colourAt(picture, { x: baseRect(COLUMNS[column]).x + x, y: baseRect(COLUMNS[column]).y + y });
  const [clubs, diamonds, hearts, spades] = [0, 1, 2, 3].map((column) => at(column, 45, 81));
  const table = at(0, 45, 300);
  const around = pointsWhere(rectAround(labelPoint('1'), 30), () => true).map((point) => colourAt(picture, point));
  return {
    clubs,
    diamonds,
    hearts,
    spades,
    table,
    paper: at(0, 6, 60),
    needed: at(4, 6, 60),
    label: Math.max(...around),
  };
}

describe.each(LOOKS)('the look %j', (look) => {
  const { clubs, diamonds, hearts, spades, paper, needed, table, label } = coloursOf(look);

  it.each(Object.entries(VISIONS))('keeps what matters apart with %s', (_, vision) => {
    for (const warm of [diamonds, hearts]) {
      for (const dark of [clubs, spades]) expect(apart(warm, dark, vision)).toBeGreaterThan(35);
    }
    expect(apart(paper, needed, vision)).toBeGreaterThan(12);
    if (look.fourColour) {
      expect(apart(diamonds, hearts, vision)).toBeGreaterThan(18);
      expect(apart(clubs, spades, vision)).toBeGreaterThan(35);
    } else {
      expect([diamonds, clubs]).toEqual([hearts, spades]);
    }
  });

  it('has 4.5:1 on a card, and more on the high-contrast table', () => {
    for (const ink of [clubs, diamonds, hearts, spades]) {
      expect(contrast(ink, needed)).toBeGreaterThan(4);
      expect(contrast(ink, paper)).toBeGreaterThan(4.5);
    }
    expect(contrast(diamonds, needed)).toBeGreaterThan(4.5);
    expect(contrast(label, table)).toBeGreaterThan(look.highContrast ? 20 : 4.5);
    expect(contrast(paper, table)).toBeGreaterThan(look.highContrast ? 20 : 4.5);
  });
});
