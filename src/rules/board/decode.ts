import { fail, ok, type Result } from '../result.ts';

export const MAX_BOARD_BYTES = 16 * 1024;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** The text of a board, in whichever encoding an editor saved it. */
export function decodeBoard(input: string | Uint8Array): Result<string> {
  const tooLarge =
    input.length > MAX_BOARD_BYTES ||
    (typeof input === 'string' && new TextEncoder().encode(input).length > MAX_BOARD_BYTES);
  if (tooLarge) return fail(`That is over ${MAX_BOARD_BYTES / 1024} KB, far too large for a board`);
  const text = (typeof input === 'string' ? input : decode(input)).replace(TERMINAL_COLOUR, '');
  // Some old programs end a file with NULs or Ctrl-Z. Anywhere else they mean a picture, an archive or the like.
  const end = text.split('').findLastIndex((letter) => letter >= ' ') + 1;
  const body = text.slice(0, end);
  if (/[^\P{Cc}\s\u0085]/u.test(body)) return fail('That is not plain text; a board is text with one column a line');
  return ok(body + text.slice(end).replace(/\S/g, ''));
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** With no byte order mark, the zero half of each ASCII letter gives the order away. */
function utf16Encoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  for (const [index, byte] of bytes.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 8) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}
