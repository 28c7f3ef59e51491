import type { Bitmap } from './bitmap.ts';
import type { Mask } from './mask.ts';
import type { Pen } from './palette.ts';
import { Surface } from './surface.ts';

/** In whole pixels. `right` and `bottom` lie just outside. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `| 0` keeps the fields integers, which are stored in place and compared quickly. */
export function areaOf(left: number, top: number, right: number, bottom: number): Area {
  return { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 };
}

/** A fill, or a stamp if it has a mask, and the pixels that it can touch. */
export interface Dab extends Area {
  readonly pen: Pen;
  readonly mask: Mask | null;
}

/** A picture as a list of what would be painted, which is far cheaper to compare than its pixels. */
export class Sketch extends Surface {
  readonly dabs: Dab[] = [];

  fill(x: number, y: number, width: number, height: number, pen: Pen): void {
    this.#add(x, y, width, height, pen, null);
  }

  stamp(mask: Mask, x: number, y: number, pen: Pen): void {
    const { bounds } = mask;
    this.#add(x + bounds.x, y + bounds.y, bounds.width, bounds.height, pen, mask);
  }

  #add(x: number, y: number, width: number, height: number, pen: Pen, mask: Mask | null): void {
    if (width <= 0 || height <= 0) return;
    this.dabs.push({ pen, mask, left: x | 0, top: y | 0, right: (x + width) | 0, bottom: (y + height) | 0 });
  }
}

function touches(dab: Dab, { left, top, right, bottom }: Area): boolean {
  return dab.top < bottom && dab.bottom > top && dab.left < right && dab.right > left;
}

export function dabsIn(dabs: readonly Dab[], area: Area): Dab[] {
  const inside: Dab[] = [];
  for (let index = 0; index < dabs.length; index++) if (touches(dabs[index], area)) inside.push(dabs[index]);
  return inside;
}

/** The bitmap's top left corner is that of `area`. */
export function paintDabs(bitmap: Bitmap, dabs: readonly Dab[], area: Area): void {
  for (const { left, top, right, bottom, pen, mask } of dabs) {
    const x = left - area.left;
    const y = top - area.top;
    if (mask) bitmap.stamp(mask, x - mask.bounds.x, y - mask.bounds.y, pen);
    else bitmap.fill(x, y, right - left, bottom - top, pen);
  }
}
