import { between, type Painter, type Point, rectAround } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const THICKNESS = 10;
const RIM = 2;
const HEAD = { length: 19, halfWidth: 11 };
const CORNER_RADIUS = 22;
const CORNER_SHARES = [0, 0.25, 0.5, 0.75, 1];

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The curve that rounds off each corner of the way. The last leg keeps a straight piece for the head. */
function bendsOf(way: readonly Point[]): Point[][] {
  return way.slice(1, -1).map((corner, index) => {
    const [before, after] = [way[index], way[index + 2]];
    const [inward, outward] = [distance(before, corner), distance(corner, after)];
    const roomAfter = index === way.length - 3 ? Math.max(0, outward - HEAD.length) : outward / 2;
    const radius = Math.floor(Math.min(CORNER_RADIUS, inward / 2, roomAfter));
    const entry = between(corner, before, radius / (inward || 1));
    const exit = between(corner, after, radius / (outward || 1));
    return CORNER_SHARES.map((share) => between(between(entry, corner, share), between(corner, exit, share), share));
  });
}

/** A triangle, traced so closely that the thickness of its line fills it. */
function headOf(behind: Point, tip: Point): Point[] {
  const angle = Math.atan2(tip.y - behind.y, tip.x - behind.x);
  const corner = (side: number): Point => ({
    x: tip.x - Math.cos(angle) * HEAD.length - Math.sin(angle) * HEAD.halfWidth * side,
    y: tip.y - Math.sin(angle) * HEAD.length + Math.cos(angle) * HEAD.halfWidth * side,
  });
  return [corner(1), corner(-1), tip, corner(1), between(corner(-1), tip, 0.5)];
}

/** A level or upright line is a box, which costs far less. */
function paintLeg(painter: Painter, from: Point, to: Point, thickness: number, ink: Ink): void {
  const [width, height] = [Math.abs(to.x - from.x) + thickness, Math.abs(to.y - from.y) + thickness];
  painter.box(rectAround(between(from, to, 0.5), width, height), thickness / 2, ink);
}

/** Along a way of level and upright legs. The dark rim keeps it clear over cards and table alike. */
export function paintArrow(painter: Painter, way: readonly Point[], ink: Ink): void {
  const bends = bendsOf(way);
  const tip = way[way.length - 1];
  const starts = [way[0], ...bends.map((bend) => bend[bend.length - 1])];
  const ends = [...bends.map((bend) => bend[0]), tip];
  const head = headOf(way[way.length - 2], tip);
  const paintLayer = (thickness: number, layerInk: Ink): void => {
    for (const [leg, start] of starts.entries()) paintLeg(painter, start, ends[leg], thickness, layerInk);
    for (const points of [...bends, head]) painter.line(points, thickness, layerInk);
  };
  paintLayer(THICKNESS + 2 * RIM, 'ink');
  paintLayer(THICKNESS, ink);
}
