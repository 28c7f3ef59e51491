import { constants, deflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import type { Look } from '../scene.ts';
import { Bitmap, bytesFor } from './bitmap.ts';
import { memo } from './memo.ts';
import type { Painter, Size } from './painter.ts';
import { Palette } from './palette.ts';
import { themeOf } from './theme.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;

const UP_FILTER = 2;
const HIGH_BITS = 0x80808080 | 0;

/** Filtered rows are mostly runs of zeros. A real search for repeats is made only where runs alone pass 50 KB. */
const QUICKLY = { strategy: constants.Z_RLE, chunkSize: 64 * 1024 };
const MOST_PIXEL_BYTES = 49_000;

/** PNG's Up filter: each byte becomes its difference from the one above. It spoils the bitmap. */
function filterRows({ bytes, width, height }: Bitmap): void {
  const stride = width + 1;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let at = bytes.length;
  // Four bytes at a time, with the high bit of each held aside so that none borrows from its neighbour.
  for (; at - 4 >= stride; at -= 4) {
    const own = view.getInt32(at - 4, true);
    const above = view.getInt32(at - 4 - stride, true);
    view.setInt32(at - 4, ((own | HIGH_BITS) - (above & ~HIGH_BITS)) ^ ((own ^ ~above) & HIGH_BITS), true);
  }
  for (at--; at >= stride; at--) bytes[at] -= bytes[at - stride];
  for (let row = 0; row < height; row++) bytes[row * stride] = UP_FILTER;
}

function compress(bitmap: Bitmap): Buffer {
  filterRows(bitmap);
  const quick = deflateSync(bitmap.bytes, QUICKLY);
  return quick.length <= MOST_PIXEL_BYTES ? quick : deflateSync(bitmap.bytes, { level: 4 });
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32.buf(data, crc32.bstr(type)))];
}

/** Written here because PNG libraries take full-colour pixels or compress in JavaScript, at many times the cost. */
function encodePng(bitmap: Bitmap): Buffer {
  const { width, height, palette } = bitmap;
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0])]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', palette.rgb),
    ...chunk('IDAT', compress(bitmap)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Pictures are drawn one at a time, so those of one size share their pixels and leave no garbage. */
const sharedBytes = memo((width: number) => memo((height: number) => bytesFor({ width, height })));

export function drawPng(size: Size, look: Look, paint: (painter: Painter) => void): Buffer {
  const bitmap = new Bitmap(size, new Palette(themeOf(look)), sharedBytes(size.width)(size.height).fill(0));
  paint(bitmap);
  return encodePng(bitmap);
}
