import type { Db } from '../../db/database.ts';
import { atomically, query, scalar } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { restoreExclusions } from './marks.ts';
import { bySetting, type Preferences, SETTINGS } from './settings.ts';

export interface Player {
  readonly preferences: Preferences;
  /** Null to follow their Discord locale. */
  readonly language: string | null;
  /** The game last opened or played, which commands act on. */
  readonly currentGame: number | null;
  readonly practiceGame: number | null;
  /** The last win to leave the practice slot. Unfinished games are in `set_aside`. */
  readonly lastWin: number | null;
}

type PlayerRow = Record<keyof Preferences, number | null> & Omit<Player, 'preferences'>;

const LOAD_PLAYER = `SELECT ${SETTINGS.map(({ name, column }) => `${column} AS ${name}`).join(', ')},
  language, current_game AS currentGame, practice_game AS practiceGame, last_win AS lastWin
  FROM players WHERE id = ?`;

/** Someone who has never played has the defaults, and no row. */
export function loadPlayer(db: Db, id: string): Player {
  const row = query<PlayerRow>(db, LOAD_PLAYER).get(id);
  return {
    preferences: bySetting(SETTINGS, ({ name, byDefault }) => Boolean(row?.[name] ?? byDefault)),
    language: row?.language ?? null,
    currentGame: row?.currentGame ?? null,
    practiceGame: row?.practiceGame ?? null,
    lastWin: row?.lastWin ?? null,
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

export function preferencesOf(play: Play, playerId: string): Preferences {
  return loadPlayer(play.db, playerId).preferences;
}

export function changePreferences(play: Play, playerId: string, change: Partial<Preferences>): Preferences {
  const before = preferencesOf(play, playerId);
  const preferences = { ...before, ...change };
  if (Object.keys(change).length === 0) return preferences;
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    for (const { name, column } of SETTINGS.filter(({ name }) => preferences[name] !== before[name]))
      query(play.db, `UPDATE players SET ${column} = ? WHERE id = ?`).run(Number(preferences[name]), playerId);
    play.changes.announce({ kind: 'settings', playerId });
  });
  return preferences;
}

/** Writes nothing when the game is current already, so looking at a board costs no commit. */
export function setCurrentGame(db: Db, id: string, game: number): void {
  query(db, 'UPDATE players SET current_game = @game WHERE id = @id AND current_game IS NOT @game').run({ id, game });
}

export function setPracticeGame(db: Db, id: string, game: number, lastWin: number | null): void {
  query(db, 'UPDATE players SET practice_game = ?, last_win = ? WHERE id = ?').run(game, lastWin, id);
}
