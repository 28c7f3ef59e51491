import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { countMarks, hasMark, hiddenMark, takeMark } from './marks.ts';
import { type Named, nameOf } from './names.ts';
import { ensurePlayer } from './players.ts';

/** SQL for the players hidden in `@guildId`. */
export const EXCLUDED = '(SELECT player_id FROM exclusions WHERE guild_id = @guildId)';

export function isHidden({ db }: Play, guildId: string, playerId: string): boolean {
  const sql = 'SELECT 1 FROM exclusions WHERE guild_id = ? AND player_id = ?';
  return scalar(db, sql, guildId, playerId) !== null || hasMark(db, hiddenMark(db, guildId, playerId));
}

export function setExcluded(db: Db, guildId: string, playerId: string, excluded: boolean): void {
  const sql = excluded
    ? 'INSERT OR IGNORE INTO exclusions (guild_id, player_id) VALUES (?, ?)'
    : 'DELETE FROM exclusions WHERE guild_id = ? AND player_id = ?';
  query(db, sql).run(guildId, playerId);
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

export interface HiddenPlayers {
  readonly players: readonly Named[];
  /** How many more have been forgotten, and so cannot be named. */
  readonly forgotten: number;
}

export function hiddenPlayers(play: Play, guildId: string): HiddenPlayers {
  const ids = scalars<string>(play.db, 'SELECT player_id FROM exclusions WHERE guild_id = ?', guildId);
  return {
    players: ids.map((playerId) => ({ playerId, name: nameOf(play, guildId, playerId) })),
    forgotten: countMarks(play.db, 'hidden', guildId),
  };
}

/** What the client knows of a moderator's powers. */
export interface Moderating {
  readonly managesServer: boolean;
}

export function mayRuleOn(actor: Actor, playerId: string, { managesServer }: Moderating): boolean {
  return managesServer || actor.playerId !== playerId;
}

export function refuseOwnCase(actor: Actor, playerId: string, powers: Moderating): void {
  if (!mayRuleOn(actor, playerId, powers)) throw refusal('refusal.ownCase');
}
