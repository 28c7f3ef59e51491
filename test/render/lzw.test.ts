import fc from 'fast-check';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { LzwWriter } from '../../src/render/paint/lzw.ts';
import { NO_COLOUR, PALETTE_SIZE } from '../../src/render/paint/palette.ts';

const BYTES = 200_000;
const FRAME_HEADER_BYTES = 10;

function byLibrary(pixels: number[]): Buffer {
  const output = Buffer.alloc(BYTES);
  const writer = new GifWriter(output, 1, 1, { palette: Array(PALETTE_SIZE).fill(0) });
  const start = writer.getOutputBufferPosition() + FRAME_HEADER_BYTES;
  return output.subarray(start, writer.addFrame(0, 0, 1, 1, pixels));
}

test('frame after frame, it writes the bytes that a library writes pixel by pixel', () => {
  const output = Buffer.alloc(BYTES);
  const writer = new LzwWriter(output);
  const stretch = fc.record({
    clear: fc.nat(300),
    colours: fc.uint8Array({ minLength: 1, maxLength: 200, size: 'max' }),
  });
  const check = (stretches: { clear: number; colours: Uint8Array }[]) => {
    writer.begin(0);
    for (const { clear, colours } of stretches) {
      for (const colour of colours) writer.put(colour);
      writer.putClear(clear);
    }
    const pixels = stretches.flatMap(({ clear, colours }) => [...colours, ...Array(clear).fill(NO_COLOUR)]);
    expect(output.toString('hex', 0, writer.end())).toBe(byLibrary(pixels).toString('hex'));
  };
  fc.assert(fc.property(fc.array(stretch, { minLength: 1, maxLength: 120, size: 'max' }), check), {
    seed: 1,
    numRuns: 40,
  });
});
