import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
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

function noto(script: string, capitalHeight: number): Family {
  return { from: `@fontsource-variable/noto-sans-${script}`, style: 'wght-normal', weight: 600, capitalHeight };
}

const SIMPLIFIED = noto('sc', 0.78);

/** One design in each country's forms. Simplified Chinese is late, as its font has most traditional letters too. */
const EAST_ASIAN = [noto('jp', 0.78), noto('tc', 0.78), SIMPLIFIED, noto('kr', 0.78)];

/** A character is drawn in the first of these that has it. */
const FAMILIES: readonly Family[] = [
  { from: '@fontsource/barlow-semi-condensed', style: '600-normal', capitalHeight: 0.7 },
  { from: '@fontsource/fira-sans-condensed', style: '500-normal', capitalHeight: 0.7 },
  ...EAST_ASIAN,
  noto('thai', 0.7),
  noto('devanagari', 0.7),
];

/** One file of a family. */
export interface Face {
  /** Short, for keys. */
  readonly id: string;
  readonly family: Family;
  readonly file: string;
  /** As in CSS: `U+20-7e,U+a0`. */
  readonly claims: string;
}

const { resolve } = createRequire(import.meta.url);

const facesOf = memo((family: Family): Face[] => {
  const subsets: Record<string, string> = JSON.parse(readFileSync(resolve(`${family.from}/unicode.json`), 'utf8'));
  // As in CSS, the last to claim a character wins.
  return Object.entries(subsets)
    .reverse()
    .map(([subset, claims], index) => ({
      id: `${FAMILIES.indexOf(family)}-${index}`,
      family,
      file: `${family.from}/files/${basename(family.from)}-${subset.replace(/[[\]]/g, '')}-${family.style}.woff2`,
      claims,
    }));
});

/** The first and last code point of each range in turn. */
const rangesOf = memo(({ claims }: Face): Uint32Array => {
  const ends = claims.split(',').flatMap((range) => {
    const [first, last = first] = range.slice('U+'.length).split('-');
    return [first, last];
  });
  return Uint32Array.from(ends, (end) => Number.parseInt(end, 16));
});

/** A range claims more than its file has, and the canvas would fill the gaps from the host's fonts. */
const codePointsOf = memo(({ file }: Face): Uint32Array => {
  const font = create(readFileSync(resolve(file)));
  if (font.isCollection) throw new Error(`${file} is not a single font`);
  return Uint32Array.from(font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint)));
});

/** No file is read until a character lies in its ranges. */
function has(face: Face, codePoint: number): boolean {
  const ranges = rangesOf(face);
  for (let at = 0; at < ranges.length; at += 2) {
    if (ranges[at] <= codePoint && codePoint <= ranges[at + 1]) return codePointsOf(face).includes(codePoint);
  }
  return false;
}

const faceIn = memo((family: Family) =>
  boundedMemo(
    4000,
    (character: string) => facesOf(family).find((face) => has(face, character.codePointAt(0) ?? 0)) ?? false,
  ),
);

function firstFaceOf(character: string, families: readonly Family[]): Face | null {
  for (const family of families) {
    const face = faceIn(family)(character);
    if (face) return face;
  }
  return null;
}

export function isInFonts(character: string): boolean {
  return firstFaceOf(character, FAMILIES) !== null;
}

const IDEOGRAPH = /\p{sc=Han}/u;

/** Common in China. The Japanese font has them only as narrow parts of other letters, or as shorthand. */
const ONLY_SIMPLIFIED = /[关复门]/;

/** The face of each character. Ideographs share a family if one has them all, so that no name mixes countries' forms. */
export function facesFor(characters: readonly string[]): Face[] {
  const ideographs = characters.filter((character) => IDEOGRAPH.test(character));
  const choices = ONLY_SIMPLIFIED.test(ideographs.join('')) ? [SIMPLIFIED] : EAST_ASIAN;
  const shared = choices.find((family) => ideographs.every((ideograph) => faceIn(family)(ideograph)));
  return characters.map((character) => {
    const face = firstFaceOf(character, shared && IDEOGRAPH.test(character) ? [shared] : FAMILIES);
    if (!face) throw new RangeError(`No font has the character ${character}`);
    return face;
  });
}

const registeredName = memo(({ id, file }: Face): string => {
  const name = `FreeCell ${id}`;
  if (!GlobalFonts.registerFromPath(resolve(file), name)) throw new Error(`Cannot load the font ${file}`);
  return name;
});

export function loadFontFor(character: string): void {
  const face = firstFaceOf(character, FAMILIES);
  if (face) registeredName(face);
}

/** With capitals `size` pixels high. */
export function setFont(context: SKRSContext2D, face: Face, size: number): void {
  context.font = `${face.family.weight ?? 'normal'} ${size / face.family.capitalHeight}px "${registeredName(face)}"`;
  // Or the host's language would choose among a letter's forms.
  context.lang = 'en';
}
