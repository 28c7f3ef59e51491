import { canBeDealt, numberedDeal } from '../rules/deal.ts';
import { MAX_GAME_MOVES } from '../rules/edit.ts';
import { endOf } from '../rules/line.ts';
import { failure, phrase } from '../rules/phrase.ts';
import { COLUMNS } from '../rules/place.ts';
import { isWon, type Position } from '../rules/position.ts';
import { ok, type Phrase, type Result } from '../rules/result.ts';
import { MAX_CELLS, type Ruleset, STANDARD } from '../rules/ruleset.ts';
import type { Reading } from './board/choose.ts';
import { linesOf } from './board/lines.ts';
import { DEALT_COLUMNS, hasShape } from './board/one-line.ts';
import { partsOf, statedRulesOf } from './board/parts.ts';
import { type BoardOptions, MAX_BOARD_LETTERS, readingsOf } from './board/readings.ts';
import { isDownload, keptGamesIn } from './format-board.ts';
import { formatLine } from './line.ts';
import { loggedGamesIn } from './moves/freecell-pro.ts';
import { firstPosition } from './moves/solver-output.ts';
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

const MOST_TRIED = 4;

const START = /\bstart: ?(?=foundations:)/i;
const HISTORY = /\bmoves ?:/i;
const SOLUTION = /\bsolution ?:|(?:-=){4}|\bmove (?:a|\d+) cards? from /i;
const CARD = '(?:(?:10|[\\datjqk])[cdhs♣♦♥♠]|[cdhs♣♦♥♠](?:10|[\\datjqk]))';
const CARDS_IN_A_ROW = new RegExp(`(?:${CARD}[^\\da-z]{0,8}){3}`, 'g');
const STARTS_AS_MOVES = new RegExp(`^\\W*(?:[1-8]\\w\\W+){0,3}(?:[1-8][1-8ab]|${CARD} (?:to|on))\\b`);
/** `Moves: 12` may only count them. */
const COUNT_OF_MOVES = /^moves ?: ?\d+\b(?!\W{1,3}(?:[1-8a-d]\w|to)\b)/i;

/** Reads whatever can be imported. */
export function readImport(typed: string, options: BoardOptions = {}): Result<Imported> {
  const text = plainText(typed);
  const [first, ...others] = [...keptGamesIn(text), ...loggedGamesIn(text)];
  if (first === undefined && isDownload(text)) return failure('read.game.wholeDownload');
  const read = readOne(first ?? text, options);
  if (!read.ok || others.length === 0) return read;
  return ok(withNote(read.value, phrase('read.note.firstOfMany', { count: others.length + 1 })));
}

function withNote(imported: Imported, note: Phrase): Imported {
  return { ...imported, readings: imported.readings.map((each) => ({ ...each, notes: [...each.notes, note] })) };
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
  if (solved?.ok) return withSolution(solved.value, text.slice(solution).replace(/^solution ?:/i, ''), options);

  const board = readingsOf(boardText, options);
  if (!board.ok) {
    const written = movesIn(moves || text);
    if (!written.ok && written.code === 'read.move.pastGameLimit') return written;
    return isOnlyMoves(text) ? fromMoves(text, options) : (solved ?? board);
  }
  const [{ position }] = board.value.readings;
  if (!isWon(position)) return hasMoves ? withHistory(board.value, moves) : board;
  if (!/\d/.test(moves)) return board;
  if (start < 0) return fromTitle(text.slice(0, history), moves, position.ruleset, board.value.statedRules);
  const opening = readingsOf(text.slice(start, history).replace(START, ''), { overrides: position.ruleset });
  return opening.ok ? withLine({ ...opening.value, statedRules: board.value.statedRules }, moves) : opening;
}

/** The board above a solution, or else the first position in Freecell Solver's output. */
function boardBeside(text: string, solution: number, options: BoardOptions): Result<Imported> | null {
  const above = readingsOf(text.slice(0, solution), options);
  if (above.ok) return above;
  const { board = '', cells = MAX_CELLS } = firstPosition(text) ?? {};
  if (cells > MAX_CELLS) return failure('read.board.tooManyCellsInRules', { most: MAX_CELLS });
  const first = readingsOf(board, { ...options, overrides: { cells, ...options.overrides } });
  if (first.ok) return first;
  const fault = above.code === 'read.board.noCards' ? first : above;
  return fault.code === 'read.board.noCards' ? null : fault;
}

/** Freecell Solver does not say which game it has solved. */
function withSolution(board: Imported, moves: string, { overrides }: BoardOptions): Result<Imported> {
  const game = withLine(board, moves);
  if (game.ok || board.statedRules || overrides?.variant) return game;
  const readings = board.readings.map(({ position, ...reading }): Reading => {
    return { ...reading, position: { ...position, ruleset: { ...position.ruleset, variant: 'baker' } } };
  });
  const bakers = withLine({ ...board, readings }, moves);
  return bakers.ok && isWon(bakers.value.end) ? ok(withNote(bakers.value, phrase('read.note.asBakersGame'))) : game;
}

/** An export's moves led to its board, but someone else's may start from it. */
function withHistory(board: Imported, moves: string): Result<Imported> {
  const game = withLine(board, moves);
  if (game.ok) return isWon(game.value.end) ? game : ok(board);
  if (game.code === 'read.move.pastGameLimit') return game;
  const mayHaveLedThere = movesIn(moves).ok && !hasShape(board.readings[0].position.columns, DEALT_COLUMNS);
  if (mayHaveLedThere || COUNT_OF_MOVES.test(moves)) return ok(board);
  return ok(withNote(board, phrase('read.note.movesLeftOut', { reason: game })));
}

function movesIn(text: string): Result<unknown> {
  const line = bareLine(text);
  return line.ok ? writtenMoves(line.value.text, MAX_GAME_MOVES, true) : line;
}

/** Moves, even with a slip among them, as against a board with one. */
function isOnlyMoves(text: string): boolean {
  const line = bareLine(text);
  if (!line.ok) return true;
  if (/foundations:/i.test(text)) return false;
  if (line.value.isSolverOutput) return true;
  const moves = writtenMoves(line.value.text, MAX_GAME_MOVES, true);
  if (moves.ok || moves.code !== 'rules.inLine') return moves.ok;
  const mayBeMoves = line.value.deal !== null || STARTS_AS_MOVES.test(line.value.text);
  // A board stops reading as moves within a few cards.
  return Number(moves.values.number) > COLUMNS.length || (mayBeMoves && !hasCardsInARow(line.value.text));
}

/** `5h 2c 3d` are moves as well. */
function hasCardsInARow(text: string): boolean {
  return [...text.matchAll(CARDS_IN_A_ROW)].some(([cards]) => /[09tjqks♣♦♥♠]/.test(cards));
}

/** Moves under a title, with no board. */
function fromMoves(text: string, { overrides }: BoardOptions): Result<Imported> {
  const parts = partsOf(linesOf(text.slice(0, MAX_BOARD_LETTERS)).filter(({ label }) => label === 'rules'));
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
    .map((reading) => ({ reading, line: readLine(reading.position, moves, { most: MAX_GAME_MOVES }) }));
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
