import { LRUCache } from 'lru-cache';
import type { Db } from '../../../db/database.ts';
import { query, scalars } from '../../../db/query.ts';
import { formatLine } from '../../../notation/line.ts';
import { playedSteps } from '../../../rules/edit.ts';
import { starsFor } from '../../../rules/par.ts';
import type { Step } from '../../../rules/step.ts';
import type { Play } from '../../core/index.ts';
import { type Deal, type Game, replay, type Win } from '../../game/index.ts';
import { dropClearances } from './rulings.ts';

/** From these on, a win is listed for moderators. */
const MOSTLY_TYPED = 0.75;
const MOSTLY_THE_SOLVERS = 0.7;
const TOO_FAST_MS_A_MOVE = 1000;

/** What a daily attempt has seen besides single moves. */
interface AttemptNotes {
  readonly undos: number;
  /** The line as it stood after the longest run of moves typed at once, which began after `typedFrom` moves. */
  readonly typedLine: string;
  readonly typedFrom: number;
}

/** How a daily win was made. Its pace follows from the result's moves and time. */
export interface Evidence {
  /** The most of its moves that came in one piece of text. 0 if each came alone. */
  readonly typedAtOnce: number;
  readonly undos: number;
  /** How much it passes through, from 0 to 1, of the solver's line that it is most like. */
  readonly solverShare: number;
}

function loadAttemptNotes(db: Db, gameId: number): AttemptNotes {
  const sql = 'SELECT undos, typed_line AS typedLine, typed_from AS typedFrom FROM attempt_notes WHERE game_id = ?';
  return query<AttemptNotes>(db, sql).get(gameId) ?? { undos: 0, typedLine: '', typedFrom: 0 };
}

function saveAttemptNotes(db: Db, gameId: number, { undos, typedLine, typedFrom }: AttemptNotes): void {
  query(db, 'INSERT OR REPLACE INTO attempt_notes VALUES (?, ?, ?, ?)').run(gameId, undos, typedLine, typedFrom);
}

export function noteUndo({ db }: Play, game: Game): void {
  const notes = loadAttemptNotes(db, game.id);
  saveAttemptNotes(db, game.id, { ...notes, undos: notes.undos + 1 });
}

/** How many of the moves that were typed at once are still part of a line. */
function typedIn(line: string, { typedLine, typedFrom }: AttemptNotes): number {
  const moves = line.split(' ');
  const typed = typedLine === '' ? [] : typedLine.split(' ');
  const parting = typed.findIndex((move, index) => move !== moves[index]);
  return Math.max(0, (parting === -1 ? typed.length : parting) - typedFrom);
}

/** Call it before the moves are played, as they may win. */
export function noteTyped({ db }: Play, game: Game, added: readonly Step[]): void {
  if (added.length < 2) return;
  const notes = loadAttemptNotes(db, game.id);
  const typedLine = formatLine([...playedSteps(game), ...added]);
  if (added.length > typedIn(typedLine, notes))
    saveAttemptNotes(db, game.id, { ...notes, typedLine, typedFrom: game.cursor });
}

export function saveSolverLine(db: Db, dealId: number, line: string): void {
  query(db, 'INSERT OR IGNORE INTO solver_lines VALUES (?, ?)').run(dealId, line);
}

/** The cards' arrangement after each move, whichever cells and columns hold them. */
function arrangements(steps: readonly Step[]): Set<string> {
  const piles = ({ after }: Step) =>
    after.columns.map((cards) => String.fromCharCode(...cards.map((card) => card + 48)));
  return new Set(
    steps.map((step) => `${piles(step).sort()} ${step.after.cells.filter((card) => card !== null).sort()}`),
  );
}

/** Two days' worth, by the position and the line. */
const solverArrangements = new LRUCache<string, Set<string>>({ max: 8 });

function solverShare({ db }: Play, { id, start, solution }: Deal, steps: readonly Step[]): number {
  const passed = arrangements(steps);
  const others = scalars<string>(db, 'SELECT line FROM solver_lines WHERE deal_id = ?', id);
  const shares = [...(solution ? [solution] : []), ...others].map((line) => {
    const key = `${start.columns} ${line}`;
    const onLine = solverArrangements.get(key) ?? arrangements(replay(start, line));
    solverArrangements.set(key, onLine);
    return [...onLine].filter((arrangement) => passed.has(arrangement)).length / onLine.size;
  });
  return Math.max(0, ...shares);
}

/** A win with hints says so itself, and ranks last. */
function looksOutsideMade({ typedAtOnce, undos, solverShare }: Evidence, win: Win, par: number | null): boolean {
  if (win.assisted) return false;
  const isFlawless = undos === 0 && starsFor(win.moves, par ?? win.moves) === 3;
  return (
    typedAtOnce >= MOSTLY_TYPED * win.moves ||
    solverShare >= MOSTLY_THE_SOLVERS ||
    (isFlawless && win.ms < TOO_FAST_MS_A_MOVE * win.moves)
  );
}

/** For the win that has just become the player's result of the day. */
export function recordEvidence(play: Play, day: string, game: Game, win: Win): void {
  const notes = loadAttemptNotes(play.db, game.id);
  const evidence = {
    typedAtOnce: typedIn(game.moves, notes),
    undos: notes.undos,
    solverShare: solverShare(play, game.deal, game.steps),
  };
  const isSuspect = Number(looksOutsideMade(evidence, win, game.deal.par));
  const sql =
    'INSERT OR REPLACE INTO evidence VALUES (@playerId, @day, @typedAtOnce, @undos, @solverShare, @isSuspect)';
  query(play.db, sql).run({ ...evidence, playerId: game.playerId, day, isSuspect });
  dropClearances(play.db, game.playerId, day);
}

export function findEvidence(db: Db, playerId: string, day: string): Evidence | null {
  const sql = `SELECT typed_at_once AS typedAtOnce, undos, solver_share AS solverShare
               FROM evidence WHERE player_id = ? AND day = ?`;
  return query<Evidence>(db, sql).get(playerId, day) ?? null;
}
