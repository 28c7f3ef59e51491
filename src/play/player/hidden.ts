import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { countMarks, hasMark, hiddenMark, takeMark } from './marks.ts';
import { findName, type Named } from './names.ts';
import { ensurePlayer } from './players.ts';

/** SQL for the players hidden in `@guildId`. */
export const EXCLUDED = '(SELECT player_id FROM exclusions WHERE guild_id = @guildId)';

function isExcluded(db: Db, guildId: string, playerId: string): boolean {
  return scalar(db, 'SELECT 1 FROM exclusions WHERE guild_id = ? AND player_id = ?', guildId, playerId) !== null;
}

export function setExcluded(db: Db, guildId: string, playerId: string, excluded: boolean): void {
  const sql = excluded
    ? 'INSERT OR IGNORE INTO exclusions (guild_id, player_id) VALUES (?, ?)'
    : 'DELETE FROM exclusions WHERE guild_id = ? AND player_id = ?';
  query(db, sql).run(guildId, playerId);
}

function excludedIn(db: Db, guildId: string): string[] {
  return scalars(db, 'SELECT player_id FROM exclusions WHERE guild_id = ?', guildId);
}

export interface Exclusion {
  readonly hidden: boolean;
  readonly changed: boolean;
}

/** Hides a player in a server's standings, or restores them. With no wish given, it switches between the two. */
export function setHidden(play: Play, guildId: string, playerId: string, wish?: boolean): Exclusion {
  const { db } = play;
  return atomically(db, () => {
    const was = isHidden(play, guildId, playerId);
    const hidden = wish ?? !was;
    if (hidden === was) return { hidden, changed: false };
    if (hidden) ensurePlayer(db, playerId);
    else takeMark(db, hiddenMark(db, guildId, playerId));
    setExcluded(db, guildId, playerId, hidden);
    for (const feature of play.features) feature.onHidden?.(play, guildId, playerId);
    return { hidden, changed: true };
  });
}

export function isHidden(play: Play, guildId: string, playerId: string): boolean {
  return isExcluded(play.db, guildId, playerId) || hasMark(play.db, hiddenMark(play.db, guildId, playerId));
}

export interface HiddenPlayers {
  readonly players: readonly Named[];
  /** How many more have been forgotten, and so cannot be named. */
  readonly forgotten: number;
}

export function hiddenPlayers({ db }: Play, guildId: string): HiddenPlayers {
  return {
    players: excludedIn(db, guildId).map((playerId) => ({ playerId, name: findName(db, guildId, playerId) })),
    forgotten: countMarks(db, 'hidden', guildId),
  };
}
