import type { BoardOptions } from '../notation/board/readings.ts';
import { canBeDealt, LAST_LARGE_DEAL, numberedDeal } from '../rules/deal.ts';
import { failure } from '../rules/phrase.ts';
import type { Position } from '../rules/position.ts';
import { ok, type Result } from '../rules/result.ts';
import { type Ruleset, STANDARD } from '../rules/ruleset.ts';

export interface Game {
  /** Null for a board. */
  readonly deal: number | null;
  readonly position: Position;
}

/** Dealt one at a time, since a range can hold a million. */
export interface Games {
  readonly count: number;
  at(index: number): Game;
  /** What was taken for granted in reading a board. */
  readonly notes?: readonly string[];
}

/** `617`, `#617`, `11,982`, `1_000_000`. */
const NUMBER = String.raw`#?\s*(\d{1,3}(?:[,_' ]\d{3})+|\d+)`;
const DEALS = new RegExp(String.raw`^(?:(?:deal|game)s?\s*)?${NUMBER}(?:\s*(?:\p{Pd}|\.{2,3}|to)\s*${NUMBER})?$`, 'iu');

/** What `solve` was asked for. A file with a name like a number needs a folder before it: `./617`. */
export async function readGames(what: string, options: BoardOptions = {}): Promise<Result<Games>> {
  const [, first, last = first] = DEALS.exec(what.normalize('NFKC').trim()) ?? [];
  if (first !== undefined) return dealsBetween(first, last, { ...STANDARD, ...options.overrides });
  // The readers and their tables of encodings take as long to load as a thousand deals take to solve.
  const { readBoardFile } = await import('./solve-board.ts');
  const board = await readBoardFile(what, options);
  if (!board.ok) return board;
  const { position, notes } = board.value;
  return ok({ count: 1, at: () => ({ deal: null, position }), notes });
}

function dealsBetween(firstText: string, lastText: string, ruleset: Ruleset): Result<Games> {
  const [first, last] = [firstText, lastText].map((text) => Number(text.replace(/\D/g, '')));
  if (!canBeDealt(first) || !canBeDealt(last)) {
    const wrong = canBeDealt(first) ? lastText : firstText;
    return failure('text', {
      text: `There is no deal ${wrong}: deals run from 1 to ${LAST_LARGE_DEAL.toLocaleString('en-US')}.`,
    });
  }
  if (first > last) return failure('text', { text: `That range runs backwards: try ${last}-${first}.` });
  return ok({
    count: last - first + 1,
    at: (index) => ({ deal: first + index, position: numberedDeal(first + index, ruleset) }),
  });
}
