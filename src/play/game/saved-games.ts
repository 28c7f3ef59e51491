import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { type Deal, loadDeal } from './deals.ts';

/** `past` is an old daily played as practice, and `replay` an imported line. `play/kinds.ts` says what each allows. */
export type GameKind = 'practice' | 'daily' | 'race' | 'puzzle' | 'past' | 'import' | 'replay';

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
  readonly kind: GameKind;
  readonly day: string | null;
  readonly isPublic: boolean;
  /** The whole line in notation, with what Redo would play. */
  readonly moves: string;
  /** How many of those moves are on the board. */
  readonly cursor: number;
  /** Whether this line counts as helped. */
  readonly assisted: boolean;
  /** The player has had help with this deal, in any game. A line that was won before that stays unassisted. */
  readonly coached: boolean;
  /** A winning line from the start: the player's own moves up to `guideFrom`, then the solver's. */
  readonly guide: string;
  readonly guideFrom: number;
  readonly playedMs: number;
  readonly updatedAt: number;
  readonly best: Win | null;
}

type Flag = 'isPublic' | 'assisted' | 'coached';
type GameRow = Omit<SavedGame, Flag | 'id' | 'deal' | 'best'> &
  Record<Flag | 'dealId' | 'bestAssisted' | 'bestMs', number> & { bestMoves: number | null };

export function findSavedGame(db: Db, id: number): SavedGame | null {
  const row = query<GameRow>(
    db,
    `SELECT revision, player_id AS playerId, deal_id AS dealId, kind, day, is_public AS isPublic, moves, cursor,
            EXISTS (SELECT 1 FROM help_seen WHERE player_id = games.player_id AND deal_id = games.deal_id) AS coached,
            assisted, guide, guide_from AS guideFrom, played_ms AS playedMs, updated_at AS updatedAt,
            best_moves AS bestMoves, best_assisted AS bestAssisted, best_ms AS bestMs
     FROM games WHERE id = ?`,
  ).get(id);
  if (!row) return null;
  // Field by field, as every move reads a game and a rest pattern is slow.
  return {
    id,
    revision: row.revision,
    playerId: row.playerId,
    deal: loadDeal(db, row.dealId),
    kind: row.kind,
    day: row.day,
    isPublic: Boolean(row.isPublic),
    moves: row.moves,
    cursor: row.cursor,
    assisted: Boolean(row.assisted),
    coached: Boolean(row.coached),
    guide: row.guide,
    guideFrom: row.guideFrom,
    playedMs: row.playedMs,
    updatedAt: row.updatedAt,
    best: row.bestMoves === null ? null : { moves: row.bestMoves, assisted: Boolean(row.bestAssisted), ms: row.bestMs },
  };
}

export function dailyGameId(db: Db, playerId: string, day: string): number | null {
  return scalar(db, "SELECT id FROM games WHERE player_id = ? AND day = ? AND kind = 'daily'", playerId, day);
}

export function lastPlayedGameId(db: Db, playerId: string): number | null {
  const sql = "SELECT id FROM games WHERE player_id = ? AND moves != '' ORDER BY updated_at DESC, id DESC LIMIT 1";
  return scalar(db, sql, playerId);
}

export type NewGame = Pick<SavedGame, 'playerId' | 'deal' | 'kind' | 'day' | 'isPublic'> & {
  readonly assisted?: boolean;
};

/** Ids follow the clock, so that not even a restored backup hands one out twice. */
export function insertGame(db: Db, game: NewGame, now: number): number {
  const { playerId, deal, kind, day, isPublic, assisted = false } = game;
  const lastId = scalar<number>(db, "SELECT seq FROM sqlite_sequence WHERE name = 'games'") ?? 0;
  const id = Math.max(lastId + 1, now);
  query(
    db,
    'INSERT INTO games (id, player_id, deal_id, kind, day, is_public, assisted, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
  ).run(id, playerId, deal.id, kind, day, Number(isPublic), Number(assisted), now);
  return id;
}

/** Compare and set: false, and nothing written, if the stored game is no longer at `revision`. */
export function updateGame(db: Db, game: SavedGame, revision: number): boolean {
  const { best } = game;
  const { changes } = query(
    db,
    `UPDATE games SET revision = ?, moves = ?, cursor = ?, assisted = ?,
                      guide = ?, guide_from = ?, played_ms = ?, updated_at = ?,
                      best_moves = ?, best_assisted = ?, best_ms = ?
     WHERE id = ? AND revision = ?`,
  ).run(
    [game.revision, game.moves, game.cursor, Number(game.assisted)],
    [game.guide, game.guideFrom, game.playedMs, game.updatedAt],
    [best?.moves, best && Number(best.assisted), best?.ms],
    [game.id, revision],
  );
  return changes === 1;
}

export interface DealRecord extends Ruleset {
  readonly par: number;
  readonly difficulty: Difficulty | null;
  readonly lastGame: number;
  readonly games: number;
  /** Null if never won. */
  readonly fewestMoves: number | null;
  readonly fewestUnassisted: number | null;
}

/** One row for each deal on which the player has moved, however often they played it. Imports are left out. */
export function dealRecords(db: Db, playerId: string): DealRecord[] {
  return query<DealRecord>(
    db,
    `SELECT cells, variant, par, difficulty, max(games.id) AS lastGame, count(*) AS games,
            min(best_moves) AS fewestMoves, min(best_moves) FILTER (WHERE NOT best_assisted) AS fewestUnassisted
     FROM games JOIN deals ON deals.id = deal_id
     WHERE player_id = ? AND kind NOT IN ('import', 'replay') AND moves != ''
     GROUP BY deal_id`,
  ).all(playerId);
}

/** Puzzles teach nothing of a whole game, so they do not count. */
export function hasMovedInAnotherGame(db: Db, playerId: string, gameId: number): boolean {
  const sql = "SELECT 1 FROM games WHERE player_id = ? AND id != ? AND moves != '' AND kind != 'puzzle' LIMIT 1";
  return scalar(db, sql, playerId, gameId) !== null;
}
