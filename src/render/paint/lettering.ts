import { createCanvas } from '@napi-rs/canvas';
import { type Face, facesFor, isInFonts, setFont } from './font.ts';
import { boundedMemo } from './memo.ts';

const MEASURING_SIZE = 700;
const MISSING = '?';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Devanagari and Thai, whose letters join, stack and change places. The canvas shapes each run of them whole. */
const SHAPED_RUN = /[\u0900-\u097f]+|[\u0e00-\u0e7f]+/u;
const STAMPED_TOGETHER = new RegExp(`${SHAPED_RUN.source}|.`, 'gsu');

/** Other letters are stamped one by one, which cannot place a loose accent. */
const NOT_A_LETTER_OF_ITS_OWN = /[\p{Mark}\p{Control}]/u;

function hasGlyph(character: string): boolean {
  return (SHAPED_RUN.test(character) || !NOT_A_LETTER_OF_ITS_OWN.test(character)) && isInFonts(character);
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

/** A letter, or a run of letters that are shaped together. */
interface Shape {
  readonly text: string;
  readonly face: Face;
}

/** A shape in its line, in capital heights. */
export interface Stamp extends Shape {
  readonly x: number;
  readonly width: number;
}

const measuring = createCanvas(1, 1).getContext('2d');

/** From the start of a shape to the start of the one that it is kerned with, or to its own end. */
const stepOf = boundedMemo(
  4000,
  ({ text, face, kernedWith }: Shape & { readonly kernedWith: string }): number => {
    setFont(measuring, face, MEASURING_SIZE);
    return (measuring.measureText(text + kernedWith).width - measuring.measureText(kernedWith).width) / MEASURING_SIZE;
  },
  ({ text, face, kernedWith }) => `${face.id} ${text}\n${kernedWith}`,
);

interface Lettering {
  readonly stamps: readonly Stamp[];
  readonly width: number;
}

export const letteringOf = boundedMemo(500, (line: string): Lettering => {
  const texts = drawable(line).match(STAMPED_TOGETHER) ?? [];
  const faces = facesFor(texts.map(([first]) => first));
  let end = 0;
  const stamps = texts.map((text, index) => {
    const [face, x] = [faces[index], end];
    const width = stepOf({ text, face, kernedWith: faces[index + 1] === face ? texts[index + 1] : '' });
    end += width;
    return { text, face, x, width };
  });
  return { stamps, width: end };
});

export function textWidth(text: string, size: number): number {
  return letteringOf(text).width * size;
}

/** The largest size, up to `size`, at which the text is no wider than `room`. */
export function sizeToFit(text: string, size: number, room: number): number {
  return Math.max(1, Math.min(size, Math.floor(room / textWidth(text, 1))));
}
