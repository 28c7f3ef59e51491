import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { failure } from '../rules/phrase.ts';
import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Reading } from './board/choose.ts';
import type { Layout } from './board/layout.ts';
import { DEALT_COLUMNS, hasShape } from './board/one-line.ts';
import { readingsOf, whyUnclear } from './board/readings.ts';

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
  // UTF-16 with no mark leaves NULs, and an older code page U+FFFD, which matters only between cards.
  if (typeof input !== 'string' && /\0|[\dTJQKA][CDHS]\ufffd+[\dTJQKA]/.test(body))
    return failure('read.board.notUtf8');
  if (body.includes('\0')) return failure('read.board.notText');
  return ok(body + text.slice(end).replace(/\S/g, ''));
}

/**
 * Reads a board as people save or paste it. What `overrides` names holds even against a `Rules:` line.
 * A board that may be several positions is refused, but for 52 bare cards in one line: those are read as columns,
 * and `inRows` is the other reading. A caller that can ask should use `readImport`.
 */
export function readBoard(
  input: string | Uint8Array,
  overrides?: Partial<Ruleset>,
  layout?: Layout,
): Result<{ position: Position; inRows?: Position }> {
  const text = decodeBoard(input);
  const board = text.ok ? readingsOf(text.value, { overrides, layout }) : text;
  if (!board.ok) return board;
  const { readings } = board.value;
  const [{ position }, other] = readings;
  if (!other) return ok({ position });
  const isOpening = (reading: Reading) => hasShape(reading.position.columns, DEALT_COLUMNS);
  const isOneLine = readings.length === 2 && readings.every(isOpening) && readings[0].layout !== other.layout;
  return isOneLine ? ok({ position, inRows: other.position }) : whyUnclear(readings);
}
