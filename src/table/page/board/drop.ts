import type { Place, Source } from '../../../rules/place.ts';
import type { Position } from '../../../rules/position.ts';
import { areasOf, distanceTo, type Layout, type Point } from './layout.ts';

/** In card widths. Under a half, so a card put squarely on a wrong place is refused, and not taken by the next. */
const NEAR_MISS = 0.45;
/** The same, for a card let go over no place at all. */
const WIDE_MISS = 1.1;

interface Carried {
  readonly from: Source;
  /** The places that would take these cards. */
  readonly legal: readonly Place[];
  readonly pointer: Point;
  /** Half way across the cards, which may be held by an edge. */
  readonly middleX: number;
}

/** The place that a drop means, legal or not. Null puts the cards back with nothing to explain. */
export function dropTarget(
  layout: Layout,
  position: Position,
  { from, legal, pointer, middleX }: Carried,
): Place | null {
  const areas = areasOf(layout, position);
  const nearest = (point: Point, reach: number, among?: readonly Place[]) =>
    areas
      .map(({ place, area }) => ({ place, distance: distanceTo(area, point) }))
      .filter(({ place, distance }) => distance <= reach * layout.card.width && (among?.includes(place) ?? true))
      .sort((a, b) => a.distance - b.distance)
      .at(0)?.place ?? null;

  const middle = { x: middleX, y: pointer.y };
  const aimed = nearest(pointer, 0.13);
  if (aimed && legal.includes(aimed)) return aimed;
  if (nearest(middle, 0) === from) return null;
  const target = nearest(
    middle,
    aimed ? NEAR_MISS : WIDE_MISS,
    [...legal, from].filter((place) => !aimed || place !== from),
  );
  const meant = target ?? aimed;
  return meant === from ? null : meant;
}
