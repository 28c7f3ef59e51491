import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Reading } from './board/choose.ts';
import type { Layout } from './board/layout.ts';
import { DEALT_COLUMNS, hasShape } from './board/one-line.ts';
import { readingsOf, whyUnclear } from './board/readings.ts';
import { decodeFile } from './file.ts';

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
  const text = decodeFile(input);
  const board = text.ok ? readingsOf(text.value, { overrides, layout }) : text;
  if (!board.ok) return board;
  const { readings } = board.value;
  const [{ position }, other] = readings;
  if (!other) return ok({ position });
  const isOpening = (reading: Reading) => hasShape(reading.position.columns, DEALT_COLUMNS);
  const isOneLine = readings.length === 2 && readings.every(isOpening) && readings[0].layout !== other.layout;
  return isOneLine ? ok({ position, inRows: other.position }) : whyUnclear(readings);
}
