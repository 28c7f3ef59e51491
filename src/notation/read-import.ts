import { canBeDealt, numberedDeal } from '../rules/deal.ts';
import { endOf } from '../rules/line.ts';
import { failure, phrase } from '../rules/phrase.ts';
import { isWon, type Position } from '../rules/position.ts';
import { ok, type Phrase, type Result } from '../rules/result.ts';
import { type Ruleset, STANDARD } from '../rules/ruleset.ts';
import type { Reading } from './board/choose.ts';
import { linesOf } from './board/lines.ts';
import { partsOf, statedRulesOf } from './board/parts.ts';
import { type BoardOptions, readingsOf } from './board/readings.ts';
import { keptGamesIn } from './format-board.ts';
import { formatLine } from './line.ts';
import { bareLine, writtenMoves } from './moves/written-line.ts';
import { dealInTitle, readLine } from './read-line.ts';
import { plainText } from './typed-text.ts';

/** A board, or a game: a board or a deal's number with the moves that were made on it. */
export interface Imported {
  /** One, or several to ask about. */
  readonly readings: readonly Reading[];
  /** The moves in notation, from the one reading. */
  readonly line?: string;
  /** The number that its title gives, where the game starts from that deal. */
  readonly number?: number;
  /** What its `Rules:` line says. */
  readonly statedRules: Ruleset | null;
}

/** As many as a game holds. */
const MOST_MOVES = 2000;
const MOST_TRIED = 4;

const START = /\bstart: ?(?=foundations:)/i;
const HISTORY = /\bmoves ?:/i;
const SOLUTION = /\bsolution ?:|(?:-=){4}|\bmove (?:a|\d+) cards? from /i;
const BANNER = /(?:-=){4}[-=]*/;
const END_OF_FIRST_POSITION = /={10}/;

/** Reads whatever can be imported. */
export function readImport(typed: string, options: BoardOptions = {}): Result<Imported> {
  const text = plainText(typed);
  const [first, ...others] = keptGamesIn(text);
  const read = readOne(first ?? text, options);
  if (!read.ok || others.length === 0) return read;
  const note = phrase('read.note.firstOfMany', { count: others.length + 1 });
  return ok({
    ...read.value,
    readings: read.value.readings.map((each) => ({ ...each, notes: [...each.notes, note] })),
  });
}

function readOne(text: string, options: BoardOptions): Result<Imported> {
  const [start, history, solution] = [START, HISTORY, SOLUTION].map((label) => text.search(label));
  const boardText = start >= 0 ? text.slice(0, start) : text;
  const moves = history < 0 ? '' : text.slice(history);
  const hasMoves = /\w/.test(moves.replace(HISTORY, ''));
  if (start >= 0 && !/\w/.test(boardText)) {
    const opening = readingsOf(text.replace(START, ''), options);
    return opening.ok && hasMoves ? withLine(opening.value, moves) : opening;
  }
  const solved = solution < 0 ? null : boardBeside(text, solution, options);
  if (solved?.ok) return withLine(solved.value, text.slice(solution).replace(/^solution ?:/i, ''));

  const board = readingsOf(boardText, options);
  if (!board.ok) return isOnlyMoves(text) ? fromMoves(text, options) : (solved ?? board);
  const [{ position }] = board.value.readings;
  if (!isWon(position)) {
    // An export's moves led to its board, but someone else's may start from it.
    const game = moves === '' ? null : withLine(board.value, moves);
    return game?.ok && isWon(game.value.end) ? game : board;
  }
  if (!/\d/.test(moves)) return board;
  if (start < 0) return fromTitle(text.slice(0, history), moves, position.ruleset, board.value.statedRules);
  const opening = readingsOf(text.slice(start, history).replace(START, ''), { overrides: position.ruleset });
  return opening.ok ? withLine({ ...opening.value, statedRules: board.value.statedRules }, moves) : opening;
}

/** The board above a solution, or else the first position in Freecell Solver's output. */
function boardBeside(text: string, solution: number, options: BoardOptions): Result<Imported> | null {
  const above = readingsOf(text.slice(0, solution), options);
  if (above.ok) return above;
  const [, output] = text.split(BANNER, 2);
  const first = output === undefined ? null : readingsOf(output.split(END_OF_FIRST_POSITION, 1)[0], options);
  if (first?.ok) return first;
  return above.code === 'read.board.noCards' ? null : above;
}

function isOnlyMoves(text: string): boolean {
  const line = bareLine(text);
  if (!line.ok || line.value.isSolverOutput) return true;
  if (/foundations:/i.test(text)) return false;
  const moves = writtenMoves(line.value.text, MOST_MOVES, true);
  // A board stops reading as moves within a few cards.
  return moves.ok || (line.value.deal !== null && Number(moves.values.number) > 8);
}

/** Moves under a title, with no board. */
function fromMoves(text: string, { overrides }: BoardOptions): Result<Imported> {
  const parts = partsOf(linesOf(text).filter(({ label }) => label === 'rules'));
  if (!parts.ok) return parts;
  const stated = statedRulesOf(parts.value, text);
  return stated.ok ? fromTitle(text, text, { ...(stated.value ?? STANDARD), ...overrides }, stated.value) : stated;
}

function fromTitle(title: string, moves: string, ruleset: Ruleset, statedRules: Ruleset | null): Result<Imported> {
  const line = bareLine(moves);
  if (!line.ok) return line;
  const number = dealInTitle(title);
  if (number === null) return failure(title === moves ? 'read.game.movesAlone' : 'read.game.noStart');
  if (!canBeDealt(number)) return failure('read.game.noSuchDeal', { number: String(number) });
  const reading: Reading = { position: numberedDeal(number, ruleset), layout: 'columns', notes: [] };
  return withLine({ readings: [reading], number, statedRules }, moves);
}

/** The moves also settle which reading was meant. */
function withLine(board: Imported, moves: string): Result<Imported & { end: Position }> {
  const tried = board.readings
    .slice(0, MOST_TRIED)
    .map((reading) => ({ reading, line: readLine(reading.position, moves, { most: MOST_MOVES }) }));
  const played = tried.flatMap(({ reading, line }) => (line.ok ? [{ reading, ...line.value }] : []));
  const [{ line: first }] = tried;
  if (!first.ok && played.length === 0) return first;
  const [{ reading, steps, notes }] = played;
  const end = endOf(reading.position, steps);
  if (board.readings.length > 1 && (played.length > 1 || !isWon(end))) return ok({ ...board, end: reading.position });
  return ok({
    ...board,
    readings: [{ ...reading, notes: [...reading.notes, ...notes] }],
    line: formatLine(steps),
    end,
  });
}

/** Says so where the rules that were asked for are not those of a board's `Rules:` line. */
export function rulesNotes({ statedRules, readings }: Imported): Phrase[] {
  const { ruleset } = readings[0].position;
  if (!statedRules || (statedRules.cells === ruleset.cells && statedRules.variant === ruleset.variant)) return [];
  return [phrase('read.note.rulesOverridden', { stated: { ruleset: statedRules }, used: { ruleset } })];
}
