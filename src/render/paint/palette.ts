import type { Look } from '../scene.ts';
import { SOLID } from './mask.ts';
import { type Ink, type Theme, themeOf } from './theme.ts';

export const PALETTE_SIZE = 256;

/** Never a colour: it marks a blend that is not worked out yet, and the unchanged pixels of an animation. */
export const NO_COLOUR = 0;

/** How far off a colour may be and still stand in for another. The fuller the palette, the further. */
function tolerance(coloursUsed: number): number {
  return 4 + 40 * (coloursUsed / PALETTE_SIZE) ** 3;
}

/** A look's inks, and the blends that edges turn out to need. A blend, once worked out, never changes. */
export class Palette {
  /** Red, green and blue for each index. */
  readonly rgb = new Uint8Array(3 * PALETTE_SIZE);
  readonly #theme: Theme;
  readonly #pens = new Map<Ink, Pen>();
  #used = NO_COLOUR + 1;

  constructor(look: Look) {
    this.#theme = themeOf(look);
    for (const colour of new Set(Object.values(this.#theme))) this.#add(...channels(colour));
  }

  pen(ink: Ink): Pen {
    let pen = this.#pens.get(ink);
    if (!pen) {
      pen = { index: this.#indexOf(...channels(this.#theme[ink])), blends: new Uint8Array(PALETTE_SIZE * SOLID) };
      this.#pens.set(ink, pen);
    }
    return pen;
  }

  /** Works out the colour that results where a pen partly covers the colour `under`, and notes it in the pen. */
  blend({ index, blends }: Pen, under: number, cover: number): number {
    const mixed = (channel: number): number =>
      Math.round((this.rgb[3 * index + channel] * cover + this.rgb[3 * under + channel] * (SOLID - cover)) / SOLID);
    blends[under * SOLID + cover] = this.#indexOf(mixed(0), mixed(1), mixed(2));
    return blends[under * SOLID + cover];
  }

  #indexOf(red: number, green: number, blue: number): number {
    const { rgb } = this;
    const used = this.#used;
    let nearest = NO_COLOUR;
    let least = 3 * 256 * 256;
    for (let index = NO_COLOUR + 1; index < used; index++) {
      const r = rgb[3 * index] - red;
      const g = rgb[3 * index + 1] - green;
      const b = rgb[3 * index + 2] - blue;
      const squaredDistance = r * r + g * g + b * b;
      if (squaredDistance < least) {
        least = squaredDistance;
        nearest = index;
      }
    }
    return used === PALETTE_SIZE || Math.sqrt(least) <= tolerance(used) ? nearest : this.#add(red, green, blue);
  }

  #add(red: number, green: number, blue: number): number {
    this.rgb.set([red, green, blue], 3 * this.#used);
    return this.#used++;
  }
}

/** An ink as one palette knows it. */
export interface Pen {
  readonly index: number;
  /** The blends known so far, at `under * SOLID + cover`. */
  readonly blends: Uint8Array;
}

function channels(colour: number): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
