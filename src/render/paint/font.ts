import { createCanvas } from '@napi-rs/canvas';
import { canvasFont, faceOf } from './faces.ts';
import { boundedMemo } from './memo.ts';

const MEASURING_SIZE = 700;
const MISSING = '?';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Letters are stamped one by one, which cannot place a loose accent. */
const NOT_A_LETTER_OF_ITS_OWN = /[\p{Mark}\p{Control}]/u;

/** The canvas font for a character, with capitals `size` pixels high. */
export function fontOf(size: number, character = MISSING): string {
  const face = faceOf(character);
  if (!face) throw new RangeError(`No font has the character ${character}`);
  return canvasFont(face, size);
}

function hasGlyph(character: string): boolean {
  return !NOT_A_LETTER_OF_ITS_OWN.test(character) && faceOf(character) !== null;
}

/** The character itself, or its plain form (a space for a narrow space), or nothing if no font has either. */
const standIn = boundedMemo(
  1000,
  (character: string): string =>
    [character, character.normalize('NFKC')].find((form) => [...form].every(hasGlyph)) ?? '',
);

function standInsFor(text: string): string[] {
  return Array.from(text.replace(INVISIBLE, '').normalize('NFC'), standIn);
}

/** Whether the fonts have every letter of a text, such as a player's name. */
export function canDraw(text: string): boolean {
  return !standInsFor(text).includes('');
}

/** The text as it is drawn, with `?` for a letter that no font has. */
export function drawable(text: string): string {
  return standInsFor(text)
    .map((characters) => characters || MISSING)
    .join('');
}

const ruler = createCanvas(1, 1).getContext('2d');

/** From the start of a character to the start of the one that may follow it, in capital heights. */
const stepOf = boundedMemo(4000, (pair: string): number => {
  const [character, next = ''] = pair;
  const kernedWith = next !== '' && faceOf(next) === faceOf(character) ? next : '';
  ruler.font = fontOf(MEASURING_SIZE, character);
  return (ruler.measureText(character + kernedWith).width - ruler.measureText(kernedWith).width) / MEASURING_SIZE;
});

/** A text's characters and where each starts, in capital heights. */
export interface Lettering {
  readonly letters: readonly { readonly codePoint: number; readonly x: number }[];
  readonly width: number;
}

export const letteringOf = boundedMemo(500, (text: string): Lettering => {
  let width = 0;
  const letters = [...drawable(text)].map((character, index, characters) => {
    const x = width;
    width += stepOf(character + (characters[index + 1] ?? ''));
    return { codePoint: character.codePointAt(0) ?? 0, x };
  });
  return { letters, width };
});

/** From the start of one character to the start of the next, with kerning. */
export function advance(text: string, index: number, size: number): number {
  const { letters, width } = letteringOf(text);
  return ((letters[index + 1]?.x ?? width) - (letters[index]?.x ?? width)) * size;
}

export function textWidth(text: string, size: number): number {
  return letteringOf(text).width * size;
}

/** The largest size, up to `size`, at which the text is no wider than `room`. */
export function sizeToFit(text: string, size: number, room: number): number {
  return Math.max(1, Math.min(size, Math.floor(room / textWidth(text, 1))));
}
