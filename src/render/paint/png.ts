import { crc32, deflateSync } from 'node:zlib';
import { Bitmap, bytesFor } from './bitmap.ts';
import { memo } from './memo.ts';
import type { Painter, Size } from './painter.ts';
import type { Palette } from './palette.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;

/** The search at level 2 is as quick as at 1, and a tenth smaller. Filtering the rows first saves nothing. */
const COMPRESSION = { level: 2, chunkSize: 64 * 1024 };

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [uint32(data.length), body, uint32(crc32(body))];
}

/** Written here because PNG libraries take full-colour pixels or compress in JavaScript, at many times the cost. */
function encodePng({ width, height, palette, bytes }: Bitmap): Buffer {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0])]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', palette.rgb),
    ...chunk('IDAT', deflateSync(bytes, COMPRESSION)),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Pictures are drawn one at a time, so those of one size share their pixels and leave no garbage. */
const sharedBytes = memo((width: number) => memo((height: number) => bytesFor({ width, height })));

export function drawPng(size: Size, palette: Palette, paint: (painter: Painter) => void): Buffer {
  const bitmap = new Bitmap(size, palette, sharedBytes(size.width)(size.height).fill(0));
  paint(bitmap);
  return encodePng(bitmap);
}
