import { deflateSync } from 'node:zlib';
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

/** Compressing is most of a picture's cost, so it is done well only where doing it quickly passes 50 KB. */
const QUICKLY = { level: 2, memLevel: 9, chunkSize: 64 * 1024 };
const WELL = { ...QUICKLY, level: 5 };
const MOST_PIXEL_BYTES = 49_000;

function compress(bytes: Uint8Array): Buffer {
  const quick = deflateSync(bytes, QUICKLY);
  return quick.length <= MOST_PIXEL_BYTES ? quick : deflateSync(bytes, WELL);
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
function encodePng({ width, height, palette, bytes }: Bitmap): Buffer {
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([BITS_A_PIXEL, INDEXED_COLOUR, 0, 0, 0])]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('PLTE', palette.rgb),
    ...chunk('IDAT', compress(bytes)),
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
