import type { Db } from '../../../db/database.ts';
import { query, scalars } from '../../../db/query.ts';

/** What a daily attempt has seen besides single moves. */
export interface AttemptNotes {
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

export function loadAttemptNotes(db: Db, gameId: number): AttemptNotes {
  const sql = 'SELECT undos, typed_line AS typedLine, typed_from AS typedFrom FROM attempt_notes WHERE game_id = ?';
  return query<AttemptNotes>(db, sql).get(gameId) ?? { undos: 0, typedLine: '', typedFrom: 0 };
}

export function saveAttemptNotes(db: Db, gameId: number, { undos, typedLine, typedFrom }: AttemptNotes): void {
  query(db, 'INSERT OR REPLACE INTO attempt_notes VALUES (?, ?, ?, ?)').run(gameId, undos, typedLine, typedFrom);
}

export function saveSolverLine(db: Db, dealId: number, line: string): void {
  query(db, 'INSERT OR IGNORE INTO solver_lines VALUES (?, ?)').run(dealId, line);
}

export function solverLines(db: Db, dealId: number): string[] {
  return scalars(db, 'SELECT line FROM solver_lines WHERE deal_id = ?', dealId);
}

export function saveEvidence(db: Db, playerId: string, day: string, evidence: Evidence, isSuspect: boolean): void {
  query(
    db,
    'INSERT OR REPLACE INTO evidence VALUES (@playerId, @day, @typedAtOnce, @undos, @solverShare, @isSuspect)',
  ).run({ ...evidence, playerId, day, isSuspect: Number(isSuspect) });
}

export function findEvidence(db: Db, playerId: string, day: string): Evidence | null {
  const sql = `SELECT typed_at_once AS typedAtOnce, undos, solver_share AS solverShare
               FROM evidence WHERE player_id = ? AND day = ?`;
  return query<Evidence>(db, sql).get(playerId, day) ?? null;
}
