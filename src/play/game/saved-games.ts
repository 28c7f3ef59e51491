import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { type Deal, loadDeal } from './deals.ts';

export interface Win {
  readonly moves: number;
  readonly assisted: boolean;
  readonly ms: number;
}

export interface SavedGame {
  /** Never reused. */
  readonly id: number;
  /** Rises with every change of position, Undo included. */
  readonly revision: number;
  readonly playerId: string;
  readonly deal: Deal;
  /** A key of `play.kinds`. */
  readonly kind: string;
  readonly day: string | null;
  readonly isPublic: boolean;
  /** The player asked for its deal by number. */
  readonly isByNumber: boolean;
  /** The whole line in notation, with what Redo would play. */
  readonly moves: string;
  /** How many of those moves are on the board. */
  readonly cursor: number;
  /** Whether this line counts as helped. Only for one that ends in a win does that not follow from `coached`. */
  readonly assisted: boolean;
  /** The player has had help with this deal, in any game. A line that was won before that stays unassisted. */
  readonly coached: boolean;
  /** A winning line from the start: the player's own moves up to `guideFrom`, then the solver's. */
  readonly guide: string;
  readonly guideFrom: number;
  readonly playedMs: number;
  readonly updatedAt: number;
  readonly best: Win | null;
  /** The moves of the player's earlier best on this deal, where `best` has beaten one. */
  readonly beaten: number | null;
  /** When `best` was made. */
  readonly wonAt: number | null;
  /** Time runs on through a try at a shorter win, so the first is the quickest. */
  readonly firstWinMs: number | null;
}

type Flag = 'isPublic' | 'isByNumber' | 'assisted' | 'coached';
type GameRow = Omit<SavedGame, Flag | 'id' | 'deal' | 'best'> &
  Record<Flag | 'dealId' | 'bestAssisted' | 'bestMs', number> & { bestMoves: number | null };

export function findSavedGame(db: Db, id: number | null): SavedGame | null {
  const row = query<GameRow>(
    db,
    `SELECT revision, player_id AS playerId, deal_id AS dealId, kind, day, is_public AS isPublic, moves, cursor,
            EXISTS (SELECT 1 FROM help_seen WHERE player_id = games.player_id AND deal_id = games.deal_id) AS coached,
            assisted, guide, guide_from AS guideFrom, played_ms AS playedMs, updated_at AS updatedAt,
            best_moves AS bestMoves, best_assisted AS bestAssisted, best_ms AS bestMs, beaten,
            is_by_number AS isByNumber, coalesce(first_win_ms, best_ms) AS firstWinMs,
            iif(best_moves IS NULL, NULL, coalesce(won_at, updated_at)) AS wonAt
     FROM games WHERE id = ?`,
  ).get(id);
  if (id === null || !row) return null;
  // Field by field, as every move reads a game and a rest pattern is slow.
  return {
    id,
    revision: row.revision,
    playerId: row.playerId,
    deal: loadDeal(db, row.dealId),
    kind: row.kind,
    day: row.day,
    isPublic: Boolean(row.isPublic),
    isByNumber: Boolean(row.isByNumber),
    moves: row.moves,
    cursor: row.cursor,
    assisted: Boolean(row.assisted),
    coached: Boolean(row.coached),
    guide: row.guide,
    guideFrom: row.guideFrom,
    playedMs: row.playedMs,
    updatedAt: row.updatedAt,
    best: row.bestMoves === null ? null : { moves: row.bestMoves, assisted: Boolean(row.bestAssisted), ms: row.bestMs },
    beaten: row.beaten,
    wonAt: row.wonAt,
    firstWinMs: row.firstWinMs,
  };
}

/** The best of a player's wins of a deal, in any game. */
export function bestOnDeal(db: Db, { playerId, deal }: Pick<SavedGame, 'playerId' | 'deal'>): Omit<Win, 'ms'> | null {
  const best = query<{ moves: number; assisted: number }>(
    db,
    `SELECT best_moves AS moves, best_assisted AS assisted FROM games
     WHERE player_id = ? AND deal_id = ? AND best_moves IS NOT NULL ORDER BY best_assisted, best_moves LIMIT 1`,
  ).get(playerId, deal.id);
  return best ? { moves: best.moves, assisted: Boolean(best.assisted) } : null;
}

export function lastPlayedGameId(db: Db, playerId: string, butKinds: readonly string[]): number | null {
  const sql = `SELECT id FROM games WHERE player_id = ? AND moves != '' AND kind NOT IN (SELECT value FROM json_each(?))
    ORDER BY updated_at DESC, id DESC LIMIT 1`;
  return scalar(db, sql, playerId, JSON.stringify(butKinds));
}

export type NewGame = Pick<SavedGame, 'deal' | 'kind'> & Partial<Pick<SavedGame, 'day' | 'isPublic' | 'isByNumber'>>;

/** Ids follow the clock, so that not even a restored backup hands one out twice. */
export function insertGame(db: Db, game: NewGame & Pick<SavedGame, 'playerId'>, now: number): number {
  const { playerId, deal, kind, day = null, isPublic = false, isByNumber = false } = game;
  const lastId = scalar<number>(db, "SELECT seq FROM sqlite_sequence WHERE name = 'games'") ?? 0;
  const id = Math.max(lastId + 1, now);
  query(
    db,
    `INSERT INTO games (id, player_id, deal_id, kind, day, is_public, is_by_number, updated_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
  ).run(id, playerId, deal.id, kind, day, Number(isPublic), Number(isByNumber), now);
  return id;
}

/** Compare and set: false, and nothing written, if the stored game is no longer at `revision`. */
export function updateGame(db: Db, game: SavedGame, revision: number): boolean {
  const { best } = game;
  const { changes } = query(
    db,
    `UPDATE games SET revision = ?, moves = ?, cursor = ?, assisted = ?,
                      guide = ?, guide_from = ?, played_ms = ?, updated_at = ?,
                      best_moves = ?, best_assisted = ?, best_ms = ?, beaten = ?, won_at = ?, first_win_ms = ?
     WHERE id = ? AND revision = ?`,
  ).run(
    [game.revision, game.moves, game.cursor, Number(game.assisted)],
    [game.guide, game.guideFrom, game.playedMs, game.updatedAt],
    [best?.moves, best && Number(best.assisted), best?.ms, game.beaten, game.wonAt, game.firstWinMs],
    [game.id, revision],
  );
  return changes === 1;
}
