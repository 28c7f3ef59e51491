import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { restoreExclusions } from './marks.ts';

export interface Preferences {
  readonly fourColour: boolean;
  readonly highContrast: boolean;
  readonly textBoard: boolean;
  /** A press picks a card up instead of moving it. */
  readonly pickFirst: boolean;
}

export interface Player {
  readonly id: string;
  readonly preferences: Preferences;
  /** Null to follow their Discord locale. */
  readonly language: string | null;
  /** The game last opened or played, which commands act on. */
  readonly currentGame: number | null;
  readonly practiceGame: number | null;
  /** The last win to leave the practice slot. Unfinished games are in `set_aside`. */
  readonly shelvedGame: number | null;
}

type PlayerRow = Record<keyof Preferences, number> & Omit<Player, 'id' | 'preferences'>;

/** Someone who has never played has the defaults, and no row. */
export function loadPlayer(db: Db, id: string): Player {
  const row = query<PlayerRow>(
    db,
    `SELECT four_colour AS fourColour, high_contrast AS highContrast, text_board AS textBoard, pick_first AS pickFirst,
            language, current_game AS currentGame, practice_game AS practiceGame, shelved_game AS shelvedGame
     FROM players WHERE id = ?`,
  ).get(id);
  return {
    id,
    preferences: {
      fourColour: Boolean(row?.fourColour),
      highContrast: Boolean(row?.highContrast),
      textBoard: Boolean(row?.textBoard),
      pickFirst: Boolean(row?.pickFirst),
    },
    language: row?.language ?? null,
    currentGame: row?.currentGame ?? null,
    practiceGame: row?.practiceGame ?? null,
    shelvedGame: row?.shelvedGame ?? null,
  };
}

export function practiceGameId(db: Db, id: string): number | null {
  return scalar(db, 'SELECT practice_game FROM players WHERE id = ?', id);
}

export function isPlayer(db: Db, id: string): boolean {
  return scalar(db, 'SELECT 1 FROM players WHERE id = ?', id) !== null;
}

export function ensurePlayer(db: Db, id: string): void {
  const isNew = query(db, 'INSERT OR IGNORE INTO players (id) VALUES (?)').run(id).changes === 1;
  if (isNew) restoreExclusions(db, id);
}

export function savePreferences(db: Db, id: string, preferences: Preferences): void {
  const { fourColour, highContrast, textBoard, pickFirst } = preferences;
  query(db, 'UPDATE players SET four_colour = ?, high_contrast = ?, text_board = ?, pick_first = ? WHERE id = ?').run(
    ...[fourColour, highContrast, textBoard, pickFirst].map(Number),
    id,
  );
}

/** Writes nothing when the game is current already, so looking at a board costs no commit. */
export function setCurrentGame(db: Db, id: string, game: number): void {
  query(db, 'UPDATE players SET current_game = @game WHERE id = @id AND current_game IS NOT @game').run({ id, game });
}

export function setPracticeGame(db: Db, id: string, game: number, shelved: number | null): void {
  query(db, 'UPDATE players SET practice_game = ?, shelved_game = ? WHERE id = ?').run(game, shelved, id);
}

export function deletePlayer(db: Db, id: string): void {
  query(db, 'DELETE FROM players WHERE id = ?').run(id);
}
