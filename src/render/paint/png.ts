import { deflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import { Bitmap, bytesFor } from './bitmap.ts';
import { memo } from './memo.ts';
import type { Painter, Size } from './painter.ts';
import type { Palette } from './palette.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;

/** Filtering the rows first costs more than it saves. A harder search is made only where this one passes 50 KB. */
const QUICKLY = { level: 2, chunkSize: 64 * 1024 };
const THOROUGHLY = { level: 5 };
const MOST_PIXEL_BYTES = 49_000;

function compress({ bytes }: Bitmap): Buffer {
  const quick = deflateSync(bytes, QUICKLY);
  return quick.length <= MOST_PIXEL_BYTES ? quick : deflateSync(bytes, THOROUGHLY);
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
function encodePng({ width, height }: Size, palette: Palette, compressedPixels: Uint8Array): Buffer {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0])]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', palette.rgb),
    ...chunk('IDAT', compressedPixels),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Pictures are drawn one at a time, so those of one size share their pixels and leave no garbage. */
const sharedBytes = memo((width: number) => memo((height: number) => bytesFor({ width, height })));

export function drawPng(size: Size, palette: Palette, paint: (painter: Painter) => void): Buffer {
  const bitmap = new Bitmap(size, palette, sharedBytes(size.width)(size.height).fill(0));
  paint(bitmap);
  return encodePng(size, palette, compress(bitmap));
}
