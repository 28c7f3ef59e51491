import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { create } from 'fontkitten';
import { boundedMemo, memo } from './memo.ts';

/** A Fontsource package. It splits its font into files, and `unicode.json` says which may hold a character. */
interface Family {
  readonly from: string;
  /** How the names of its files end. */
  readonly style: string;
  /** Only for a variable font. */
  readonly weight?: number;
  /** In ems, as it must be taken for the families to look the same size. */
  readonly capitalHeight: number;
}

/** A character is drawn in the first of these that has it. */
const FAMILIES: readonly Family[] = [
  { from: '@fontsource/barlow-semi-condensed', style: '600-normal', capitalHeight: 0.7 },
  { from: '@fontsource/fira-sans-condensed', style: '500-normal', capitalHeight: 0.7 },
  { from: '@fontsource-variable/noto-sans-jp', style: 'wght-normal', weight: 600, capitalHeight: 0.78 },
];

/** One file of a family. */
interface Face {
  readonly family: Family;
  readonly file: string;
  readonly range: RegExp;
}

const { resolve } = createRequire(import.meta.url);

const facesOf = memo((family: Family): Face[] => {
  const ranges: Record<string, string> = JSON.parse(readFileSync(resolve(`${family.from}/unicode.json`), 'utf8'));
  // As in CSS, the last to claim a character wins.
  return Object.entries(ranges)
    .reverse()
    .map(([subset, range]) => ({
      family,
      file: `${family.from}/files/${basename(family.from)}-${subset.replace(/[[\]]/g, '')}-${family.style}.woff2`,
      range: new RegExp(`[${range.replace(/(?:,?U\+)?([\da-f]+)/gi, '\\u{$1}')}]`, 'u'),
    }));
});

/** A range claims more than its file has, and the canvas would fill the gaps from the host's fonts. */
const codePointsOf = memo(({ file }: Face): Uint32Array => {
  const font = create(readFileSync(resolve(file)));
  if (font.isCollection) throw new Error(`${file} is not a single font`);
  return Uint32Array.from(font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint)));
});

/** The face that has this character, if one does. No file is read until a character lies in its range. */
function faceOf(character: string): Face | null {
  const codePoint = character.codePointAt(0) ?? 0;
  for (const family of FAMILIES) {
    const face = facesOf(family).find((face) => face.range.test(character) && codePointsOf(face).includes(codePoint));
    if (face) return face;
  }
  return null;
}

const registeredName = memo(({ file }: Face): string => {
  const name = `FreeCell ${basename(file, '.woff2')}`;
  if (!GlobalFonts.registerFromPath(resolve(file), name)) throw new Error(`Cannot load the font ${file}`);
  return name;
});

const MEASURING_SIZE = 700;
const MISSING = '?';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Letters are stamped one by one, which cannot place a loose accent. */
const NOT_A_LETTER_OF_ITS_OWN = /[\p{Mark}\p{Control}]/u;

/** The canvas font for a character, with capitals `size` pixels high. */
export function fontOf(size: number, character = MISSING): string {
  const face = faceOf(character);
  if (!face) throw new RangeError(`No font has the character ${character}`);
  return `${face.family.weight ?? 'normal'} ${size / face.family.capitalHeight}px "${registeredName(face)}"`;
}

export function loadFontFor(character: string): void {
  const face = faceOf(character);
  if (face) registeredName(face);
}

function hasGlyph(character: string): boolean {
  return !NOT_A_LETTER_OF_ITS_OWN.test(character) && faceOf(character) !== null;
}

/** The character itself, or its plain form (a space for a narrow space), or nothing if no font has either. */
const substitute = boundedMemo(
  1000,
  (character: string): string =>
    [character, character.normalize('NFKC')].find((form) => [...form].every(hasGlyph)) ?? '',
);

function substitutesFor(text: string): string[] {
  return Array.from(text.replace(INVISIBLE, '').normalize('NFC'), substitute);
}

/** Whether the fonts have every letter of a text, such as a player's name. */
export function canDraw(text: string): boolean {
  return !substitutesFor(text).includes('');
}

/** The text as it is drawn, with `?` for a letter that no font has. */
export function drawable(text: string): string {
  return substitutesFor(text)
    .map((characters) => characters || MISSING)
    .join('');
}

const measuring = createCanvas(1, 1).getContext('2d');

/** From the start of a character to the start of the one that may follow it, in capital heights. */
const stepOf = boundedMemo(4000, (pair: string): number => {
  const [character, next = ''] = pair;
  const kernedWith = next !== '' && faceOf(next) === faceOf(character) ? next : '';
  measuring.font = fontOf(MEASURING_SIZE, character);
  return (
    (measuring.measureText(character + kernedWith).width - measuring.measureText(kernedWith).width) / MEASURING_SIZE
  );
});

/** A text's characters and where each starts, in capital heights. */
interface Lettering {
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

export function textWidth(text: string, size: number): number {
  return letteringOf(text).width * size;
}

/** The largest size, up to `size`, at which the text is no wider than `room`. */
export function sizeToFit(text: string, size: number, room: number): number {
  return Math.max(1, Math.min(size, Math.floor(room / textWidth(text, 1))));
}
