import type { Point } from './layout.ts';

const SVG = 'http://www.w3.org/2000/svg';

export interface Arrow {
  readonly kind: 'hint' | 'mistake';
  readonly from: Point;
  readonly to: Point;
}

export function arrowLayer(): SVGElement {
  const layer = document.createElementNS(SVG, 'svg');
  layer.setAttribute('class', 'arrows');
  layer.setAttribute('aria-hidden', 'true');
  return layer;
}

/** A bowed line with an open head. A mistake bows the other way, so that two arrows from one card stay apart. */
function outline({ kind, from, to }: Arrow, head: number): string {
  const bow = (kind === 'hint' ? 0.18 : -0.18) * (to.x < from.x ? -1 : 1);
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number) => `${to.x - head * Math.cos(heading + turn)} ${to.y - head * Math.sin(heading + turn)}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.6)}L${to.x} ${to.y}L${barb(-0.6)}`;
}

export function drawArrows(layer: SVGElement, arrows: readonly Arrow[], cardWidth: number): void {
  const paths = arrows.flatMap((arrow) =>
    ['casing', arrow.kind].map((className) => {
      const path = document.createElementNS(SVG, 'path');
      path.setAttribute('class', className);
      path.setAttribute('d', outline(arrow, cardWidth * 0.3));
      return path;
    }),
  );
  layer.replaceChildren(...paths);
}
