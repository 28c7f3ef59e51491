import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { isDealNumber, LAST_DEAL, numberedDeal } from '../rules/deal.ts';
import type { Position } from '../rules/position.ts';
import { MAX_BOARD_BYTES, readBoard } from '../rules/read-board.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Ruleset } from '../rules/ruleset.ts';

export interface Game {
  /** Null for a board. */
  readonly deal: number | null;
  readonly position: Position;
}

/** Dealt one at a time, since a range can hold a million. */
export interface Games {
  readonly count: number;
  at(index: number): Game;
}

/** `617`, `#617`, `11,982`, `1_000_000`. */
const NUMBER = String.raw`#?\s*(\d{1,3}(?:[,_' ]\d{3})+|\d+)`;
const DEALS = new RegExp(String.raw`^(?:(?:deal|game)s?\s*)?${NUMBER}(?:\s*(?:\p{Pd}|\.{2,3}|to)\s*${NUMBER})?$`, 'iu');

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'is not a deal (617), a range (1-1000) or a file that exists',
  EISDIR: 'is a folder, not a board file',
  EACCES: 'cannot be read: permission denied',
};

/** What `solve` was asked for. A file with a name like a number needs a folder before it: `./617`. */
export async function readGames(what: string, ruleset: Ruleset): Promise<Result<Games>> {
  const [, first, last = first] = DEALS.exec(what.normalize('NFKC').trim()) ?? [];
  if (first !== undefined) return dealsBetween(first, last, ruleset);

  const bytes = await readStart(what);
  if (!bytes.ok) return bytes;
  const board = readBoard(bytes.value, ruleset);
  if (!board.ok) return fail(`${what === '-' ? 'Standard input' : what}: ${board.reason}`);
  return ok({ count: 1, at: () => ({ deal: null, position: board.value.position }) });
}

function dealsBetween(firstText: string, lastText: string, ruleset: Ruleset): Result<Games> {
  const [first, last] = [firstText, lastText].map((text) => Number(text.replace(/\D/g, '')));
  if (!isDealNumber(first) || !isDealNumber(last)) {
    const wrong = isDealNumber(first) ? lastText : firstText;
    return fail(`There is no deal ${wrong}: deals run from 1 to ${LAST_DEAL.toLocaleString('en-US')}.`);
  }
  if (first > last) return fail(`That range runs backwards: try ${last}-${first}.`);
  return ok({
    count: last - first + 1,
    at: (index) => ({ deal: first + index, position: numberedDeal(first + index, ruleset) }),
  });
}

/** Stops once there is too much for a board, so that an endless stream is refused like any large file. */
async function readStart(what: string): Promise<Result<Uint8Array>> {
  if (what === '-' && process.stdin.isTTY) console.error('Paste a board, then press Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: Readable = what === '-' ? process.stdin : createReadStream(what);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BOARD_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(`"${what}" ${FILE_FAULTS[code] ?? `cannot be read: ${message}`}.`);
  }
  return ok(Buffer.concat(chunks));
}
