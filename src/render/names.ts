import type { Words } from '../words/words.ts';
import { canDraw } from './paint/font.ts';

/** For a player whose name cannot be shown: their place in the message's list, which counts from 0. */
export function unnamed(place: number, words: Words): string {
  return words.say('picture.unnamed', { number: place + 1 });
}

/** A name loses its emoji and ornaments. One whose letters no font has gives way to its place. */
export function drawnName(name: string | null, place: number, words: Words): string {
  const letters = [...(name ?? '').normalize('NFKC')].filter((sign) => canDraw(sign) || /[\p{L}\p{N}]/u.test(sign));
  const text = letters
    .join('')
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .trim();
  return text !== '' && canDraw(text) ? text : unnamed(place, words);
}
