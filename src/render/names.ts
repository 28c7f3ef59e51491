import type { Words } from '../words/words.ts';
import { canDraw, drawable } from './paint/lettering.ts';
import { type FittedText, fitWhole, foldInTwo } from './paint/text.ts';

/** A name cannot be guessed from its place, as a label can, so it must be larger to be read on a phone. */
const SMALLEST_NAME = 22;

/** Room for two lines of it, in any script. */
export const NAME_HEIGHT = 78;

/** Unicode gives these no plain form, and the fonts have only some. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ';
const PLAIN_LETTERS = 'abcdefghijklmnopqrstuvwyz';

/** Marks that are only ornaments: all but those of Thai and Devanagari on their own letters. */
const LOOSE_MARKS = /(?<!\p{sc=Thai}|\p{sc=Deva})\p{M}+|(?!\p{sc=Thai}|\p{sc=Deva})\p{M}/gu;
const WORD_OR_SIGN = /[\p{L}\p{M}]+|./gsu;
const READABLE = /[\p{L}\p{N}]/u;

/** For a player whose name cannot be shown: their place in the message's list, which counts from 0. */
export function unnamed(place: number, words: Words): string {
  return words.say('picture.unnamed', { number: place + 1 });
}

/** A name loses the emoji, ornaments and words that no font has. If that leaves nothing to read, its place is shown. */
export function drawnName(name: string | null, place: number, words: Words): string {
  const plain = Array.from(name?.normalize('NFC') ?? '', (sign) => PLAIN_LETTERS[SMALL_CAPITALS.indexOf(sign)] ?? sign)
    .join('')
    .replace(/\p{Cf}/gu, '')
    .replace(LOOSE_MARKS, '');
  const text = plain
    .replace(WORD_OR_SIGN, (part) => ([...part].some(canDraw) ? drawable(part) : ' '))
    .replace(/\s+/g, ' ')
    .trim();
  return READABLE.test(text) || (text !== '' && canDraw(plain)) ? text : unnamed(place, words);
}

/** One that is too long loses its middle, as names that are alike mostly differ at the end. */
export function fitName(name: string, largest: number, width: number): FittedText {
  return (
    fitWhole(name, largest, SMALLEST_NAME, { width, height: NAME_HEIGHT }) ?? foldInTwo(name, SMALLEST_NAME, width)
  );
}
