import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';
import { create } from 'fontkitten';
import { memo } from './memo.ts';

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
export interface Face {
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
export function faceOf(character: string): Face | null {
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

/** The canvas font of a face, with capitals `size` pixels high. */
export function canvasFont(face: Face, size: number): string {
  return `${face.family.weight ?? 'normal'} ${size / face.family.capitalHeight}px "${registeredName(face)}"`;
}
