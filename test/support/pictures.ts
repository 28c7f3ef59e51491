import { vi } from 'vitest';
import type { Painter } from '../../src/render/paint/painter.ts';
import * as png from '../../src/render/paint/png.ts';

const nothing = () => {};
const BLANK: Painter = { box: nothing, arch: nothing, outline: nothing, line: nothing, text: nothing, art: nothing };

/**
 * Until the returned function is called, pictures are laid out in full but get no pixels, which is most of their cost.
 * Each is then only its height, as text.
 */
export function withoutPixels(listener: Partial<Painter> = {}): () => void {
  const spy = vi.spyOn(png, 'drawPng').mockImplementation(({ height }, _palette, paint) => {
    paint({ ...BLANK, ...listener });
    return Buffer.from(String(height));
  });
  return () => spy.mockRestore();
}
