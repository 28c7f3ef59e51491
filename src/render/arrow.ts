import { between, type Painter, type Point } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';

const SEGMENTS = 24;
const THICKNESS = 10;
const RIM = 3;
const HEAD = { length: 20, halfWidth: 12 };

/** The points of a curve whose middle is pulled aside by `bend`: to the right as it travels, when positive. */
export function curve(from: Point, to: Point, bend: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const middle = between(from, to, 0.5);
  const pull = { x: middle.x - ((to.y - from.y) / length) * bend, y: middle.y + ((to.x - from.x) / length) * bend };
  return Array.from({ length: SEGMENTS + 1 }, (_, index) => {
    const share = index / SEGMENTS;
    return between(between(from, pull, share), between(pull, to, share), share);
  });
}

/** A triangle, traced so closely that the thickness of its line fills it. */
function headOf(path: readonly Point[]): Point[] {
  const tip = path[path.length - 1];
  const behind = path.findLast(({ x, y }) => Math.hypot(tip.x - x, tip.y - y) >= HEAD.length) ?? path[0];
  const angle = Math.atan2(tip.y - behind.y, tip.x - behind.x);
  const corner = (side: number): Point => ({
    x: tip.x - Math.cos(angle) * HEAD.length - Math.sin(angle) * HEAD.halfWidth * side,
    y: tip.y - Math.sin(angle) * HEAD.length + Math.cos(angle) * HEAD.halfWidth * side,
  });
  return [corner(1), corner(-1), tip, corner(1), between(corner(-1), tip, 0.5)];
}

/** The dark rim keeps it clear over cards and table alike. */
export function paintArrow(painter: Painter, path: readonly Point[], ink: Ink): void {
  const shape = [...path, ...headOf(path)];
  painter.line(shape, THICKNESS + 2 * RIM, 'ink');
  painter.line(shape, THICKNESS, ink);
}
