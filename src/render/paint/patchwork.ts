import { Bitmap, bytesFor } from './bitmap.ts';
import { type Codebook, codebookFor } from './codebook.ts';
import type { Painter, Size } from './painter.ts';
import type { Palette } from './palette.ts';
import { compressPatch, type Patch } from './patch.ts';
import { PatchCache } from './patch-cache.ts';
import { drawPng, encodePng, MOST_PIXEL_BYTES } from './png.ts';
import { type Area, areaOf, type Dab, dabsIn, paintDabs, recipeOf, Sketch } from './sketch.ts';
import { type PatchBand, type Placed, Stitcher } from './stitch.ts';

/** Part of a band, up to `right`, and cut into patches at each height in `seams` that lies below the last cut. */
export interface Strip {
  readonly right: number;
  readonly seams: readonly number[];
}

/** The whole width of a picture, down to `bottom`. Bands and strips each begin where the one before ends, and the last ends at the edge. */
export interface Band {
  readonly bottom: number;
  readonly strips: readonly Strip[];
}

/**
 * Draws pictures that are made of the same parts in ever new places. Each patch is painted and compressed once, and a
 * picture is stitched together from their bits. No library can do this, and zlib alone would be most of a press's cost.
 * A patch is known by all that is painted in it, so the seams decide how often one is found again, never what shows.
 */
export class Patchwork {
  readonly #size: Size;
  readonly #palette: Palette;
  readonly #codebook: Codebook;
  readonly #patches = new PatchCache();
  readonly #scratch: Uint8Array;
  readonly #stitcher: Stitcher;

  /** The samples are typical pictures. Their size and palette are those of all that follow. */
  constructor(samples: readonly Bitmap[]) {
    const [{ width, height, palette }] = samples;
    this.#size = { width, height };
    this.#palette = palette;
    this.#codebook = codebookFor(samples);
    this.#scratch = bytesFor(this.#size);
    this.#stitcher = new Stitcher(this.#size, this.#codebook);
  }

  drawPng(bands: readonly Band[], paint: (painter: Painter) => void): Buffer {
    const sketch = new Sketch(this.#palette);
    paint(sketch);
    const pixels = this.#stitcher.stitch(
      bands.map((band, index) => this.#cut(sketch, bands[index - 1]?.bottom ?? 0, band)),
    );
    if (pixels.length > MOST_PIXEL_BYTES) return drawPng(this.#size, this.#palette, paint);
    return encodePng(this.#size, this.#palette, pixels);
  }

  #cut(sketch: Sketch, top: number, { bottom, strips }: Band): PatchBand {
    const inBand = dabsIn(sketch.dabs, areaOf(0, top, this.#size.width, bottom));
    const cut = strips.map(({ right, seams }, index) => {
      const left = index === 0 ? 0 : strips[index - 1].right;
      return this.#cutStrip(inBand, areaOf(left, top, right, bottom), seams);
    });
    return { height: bottom - top, strips: cut };
  }

  #cutStrip(dabs: readonly Dab[], strip: Area, seams: readonly number[]): Placed[] {
    const inStrip = dabsIn(dabs, strip);
    const placed: Placed[] = [];
    for (let top = strip.top, seam = 0; top < strip.bottom; seam++) {
      const bottom = seam < seams.length ? Math.min(seams[seam], strip.bottom) : strip.bottom;
      if (bottom <= top) continue;
      const area = areaOf(strip.left, top, strip.right, bottom);
      placed.push({ area, patch: this.#patchOf(inStrip, area) });
      top = bottom;
    }
    return placed;
  }

  #patchOf(dabs: readonly Dab[], area: Area): Patch {
    const recipe = recipeOf(dabs, area);
    const known = this.#patches.get(recipe);
    if (known) return known;
    const size = { width: area.right - area.left, height: area.bottom - area.top };
    const bitmap = new Bitmap(size, this.#palette, this.#scratch);
    this.#scratch.fill(0, 0, bitmap.offsetOf(0, size.height));
    paintDabs(bitmap, dabsIn(dabs, area), area);
    const patch = compressPatch(bitmap, this.#size.width + 1, this.#codebook);
    this.#patches.set(recipe, patch);
    return patch;
  }
}
