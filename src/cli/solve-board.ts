import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { type BoardOptions, whyUnclear } from '../notation/board/readings.ts';
import { decodeFile, MAX_FILE_BYTES } from '../notation/file.ts';
import { rulesNotes } from '../notation/read-import.ts';
import { failure } from '../rules/phrase.ts';
import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import { ENGLISH } from '../words/languages.ts';
import { readInAnyWords } from '../words/read-alt-text.ts';

interface BoardRead {
  readonly position: Position;
  /** What was taken for granted in reading it. */
  readonly notes: readonly string[];
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'is not a deal (617), a range (1-1000) or a file that exists',
  EISDIR: 'is a folder, not a board file',
  EACCES: 'cannot be read: permission denied',
};

/** The game in a file, or on standard input for `-`. */
export async function readBoardFile(what: string, options: BoardOptions): Promise<Result<BoardRead>> {
  const bytes = await readStart(what);
  if (!bytes.ok) return bytes;
  const board = boardIn(bytes.value, options);
  return board.ok
    ? board
    : failure('text', { text: `${what === '-' ? 'Standard input' : what}: ${ENGLISH.tell(board)}` });
}

function boardIn(bytes: Uint8Array, options: BoardOptions): Result<BoardRead> {
  const text = decodeFile(bytes);
  const board = text.ok ? readInAnyWords(text.value, options) : text;
  if (!board.ok) return board;
  const { readings } = board.value;
  const [{ position, notes: taken }] = readings;
  const notes = [...rulesNotes(board.value), ...taken].map((note) => ENGLISH.tell(note));
  if (readings.length > 1) {
    const reason = ENGLISH.tell(whyUnclear(readings));
    if (readings.some((reading) => reading.layout !== readings[0].layout)) {
      return failure('text', { text: `${reason}. Say which with --layout columns or --layout rows.` });
    }
    const hasNoGaps = position.columns.every(
      ({ length }, index) => length <= (position.columns[index - 1]?.length ?? length),
    );
    const haveSameCells = readings.every((other) => String(other.position.cells) === String(position.cells));
    if (readings[0].layout !== 'rows' || !hasNoGaps || !haveSameCells)
      return failure('text', { text: `${reason}. --layout cannot tell these readings apart.` });
    if (!options.layout) return failure('text', { text: `${reason}. If it has no gaps, say so with --layout rows.` });
    notes.push('The rows were read as they stand, with no gaps. If a column ends early, write -- in its place.');
  }
  return ok({ position, notes });
}

/** Stops once there is too much to read, so that an endless stream is refused like any large file. */
async function readStart(what: string): Promise<Result<Uint8Array>> {
  if (what === '-' && process.stdin.isTTY) console.error('Paste a board, then press Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: Readable = what === '-' ? process.stdin : createReadStream(what);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return failure('text', { text: `"${what}" ${FILE_FAULTS[code] ?? `cannot be read: ${message}`}.` });
  }
  return ok(Buffer.concat(chunks));
}
