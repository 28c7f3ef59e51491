import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { failure } from '../rules/phrase.ts';
import { type Failure, ok, type Result } from '../rules/result.ts';
import { isDownload } from './format-board.ts';

/** Room for Freecell Solver's output with a position after each of a game's 2,000 moves. */
export const MAX_FILE_BYTES = 512 * 1024;
const START_OF_A_FILE = 200;
const ROOM_FOR_EMPTY_COLUMNS = 1000;

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

const textOf = (input: string | Uint8Array) => (typeof input === 'string' ? input : legacyHookDecode(input));

export function whyTooLarge(isWholeDownload: boolean): Failure {
  return isWholeDownload
    ? failure('read.game.wholeDownload')
    : failure('read.fileTooLarge', { kilobytes: MAX_FILE_BYTES / 1024 });
}

/** The text of a board or a game, from UTF-8 or from what its byte order mark names. */
export function decodeFile(input: string | Uint8Array): Result<string> {
  const isTooLarge =
    input.length > MAX_FILE_BYTES ||
    (typeof input === 'string' && new TextEncoder().encode(input).length > MAX_FILE_BYTES);
  if (isTooLarge) return whyTooLarge(isDownload(textOf(input.slice(0, START_OF_A_FILE))));
  const text = textOf(input).replace(TERMINAL_COLOUR, '');
  // Some old programs end a file with NULs or Ctrl-Z. Anywhere else they mean a picture, an archive or the like.
  let end = text.length;
  while (end > 0 && text[end - 1] < ' ') end--;
  const body = text.slice(0, end);
  if (/[^\P{Cc}\s\0\u0085]/u.test(body)) return failure('read.board.notText');
  // UTF-16 with no mark leaves NULs, and an older code page U+FFFD, which matters only between cards.
  if (typeof input !== 'string' && /\0|[\dTJQKA][CDHS]\ufffd+[\dTJQKA]/.test(body))
    return failure('read.board.notUtf8');
  if (body.includes('\0')) return failure('read.board.notText');
  return ok(body + text.slice(end, end + ROOM_FOR_EMPTY_COLUMNS).replace(/\S/g, ''));
}
