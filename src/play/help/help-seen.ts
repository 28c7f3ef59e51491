import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Deal } from '../game/deals.ts';

/** Null if the player has never been shown anything of the deal. */
export function helpSeenAt(db: Db, playerId: string, dealId: number): number | null {
  return scalar(db, 'SELECT at FROM help_seen WHERE player_id = ? AND deal_id = ?', playerId, dealId);
}

/** The first time stands. */
export function addHelpSeen(db: Db, playerId: string, dealId: number, at: number): void {
  query(db, 'INSERT OR IGNORE INTO help_seen (player_id, deal_id, at) VALUES (?, ?, ?)').run(playerId, dealId, at);
}

/** Puzzles that have been tried are left out: help no longer matters to them, and they would crowd out the rest. */
const MET = `SELECT deal_id, id AS at FROM games WHERE player_id = @playerId
               AND NOT EXISTS (SELECT 1 FROM puzzle_tries WHERE game_id = games.id AND outcome IS NOT NULL)
             UNION ALL SELECT deal_id, at FROM help_seen WHERE player_id = @playerId`;
/** Searching the text is much cheaper than parsing each layout. */
const SAME_COLUMNS = 'instr(layout, @columns)';

/** Any other stored deal of these cards has the same number, or is an import. */
const FOR_A_DEAL = `
  SELECT id FROM deals WHERE number = @number
  UNION SELECT id FROM deals WHERE imported_by = @playerId AND ${SAME_COLUMNS}
  UNION SELECT * FROM (SELECT id FROM deals WHERE imported_by = @playerId ORDER BY id DESC LIMIT @recent)`;

const FOR_AN_IMPORT = `
  SELECT deal_id FROM (${MET}) JOIN deals ON deals.id = deal_id WHERE ${SAME_COLUMNS}
  UNION SELECT * FROM (SELECT deal_id FROM (${MET}) ORDER BY at DESC LIMIT @recent)`;

/** The deals worth comparing with this one: the player's with the same columns, and those of their `recent` latest games and helps. */
export function dealsToCompare(db: Db, playerId: string, deal: Deal, recent: number): number[] {
  const isImport = scalar(db, 'SELECT imported_by FROM deals WHERE id = ?', deal.id) !== null;
  const values = { playerId, recent, number: deal.number, columns: JSON.stringify(deal.start.columns) };
  return scalars<number>(db, isImport ? FOR_AN_IMPORT : FOR_A_DEAL, values).filter((id) => id !== deal.id);
}

/** The lines of the player's latest games of a deal. */
export function linesPlayed(db: Db, playerId: string, dealId: number, most: number): string[] {
  const sql = 'SELECT moves FROM games WHERE player_id = ? AND deal_id = ? ORDER BY id DESC LIMIT ?';
  return scalars(db, sql, playerId, dealId, most);
}
