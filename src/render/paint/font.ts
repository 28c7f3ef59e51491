import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { memo } from './memo.ts';

const FAMILY = 'FreeCell Barlow';
const FILE = '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-600-normal.woff2';
const CAPITAL_HEIGHT_IN_EMS = 0.7;
const MEASURING_SIZE = 700;

/** Any other character would be fetched from the host's fonts, and would let the glyph caches grow without end. */
const NOT_IN_FONT = /[^ -~·×–’…]/gu;

if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FILE), FAMILY)) {
  throw new Error(`Cannot load the font ${FILE}`);
}

/** The canvas font whose capitals are `size` pixels high. */
export function fontOf(size: number): string {
  return `${size / CAPITAL_HEIGHT_IN_EMS}px "${FAMILY}"`;
}

export function drawable(text: string): string {
  return text.replace(NOT_IN_FONT, '?');
}

const ruler = createCanvas(1, 1).getContext('2d');
ruler.font = fontOf(MEASURING_SIZE);

/** Of one character or two, in capital heights. */
const widthOf = memo((characters: string) => ruler.measureText(characters).width / MEASURING_SIZE);

/** From the start of one character to the start of the next, with kerning. */
export function advance(text: string, index: number, size: number): number {
  return (widthOf(text.slice(index, index + 2)) - widthOf(text.slice(index + 1, index + 2))) * size;
}

export function textWidth(text: string, size: number): number {
  const characters = drawable(text);
  let width = 0;
  for (let index = 0; index < characters.length; index++) width += advance(characters, index, size);
  return width;
}

/** The largest size, up to `size`, at which the text is no wider than `room`. */
export function sizeToFit(text: string, size: number, room: number): number {
  return Math.max(1, Math.min(size, Math.floor(room / textWidth(text, 1))));
}
