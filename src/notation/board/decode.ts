import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { failure } from '../../rules/phrase.ts';
import { ok, type Result } from '../../rules/result.ts';

export const MAX_BOARD_BYTES = 16 * 1024;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** The text of a board, from UTF-8 or from what its byte order mark names. */
export function decodeBoard(input: string | Uint8Array): Result<string> {
  const tooLarge =
    input.length > MAX_BOARD_BYTES ||
    (typeof input === 'string' && new TextEncoder().encode(input).length > MAX_BOARD_BYTES);
  if (tooLarge) return failure('read.board.tooLarge', { kilobytes: MAX_BOARD_BYTES / 1024 });
  const text = (typeof input === 'string' ? input : legacyHookDecode(input)).replace(TERMINAL_COLOUR, '');
  // Some old programs end a file with NULs or Ctrl-Z. Anywhere else they mean a picture, an archive or the like.
  const end = text.split('').findLastIndex((letter) => letter >= ' ') + 1;
  const body = text.slice(0, end);
  if (/[^\P{Cc}\s\0\u0085]/u.test(body)) return failure('read.board.notText');
  // UTF-16 with no mark leaves NULs, and a byte of an older code page leaves U+FFFD.
  if (typeof input !== 'string' && /[\0\ufffd]/.test(body)) return failure('read.board.notUtf8');
  if (body.includes('\0')) return failure('read.board.notText');
  return ok(body + text.slice(end).replace(/\S/g, ''));
}
