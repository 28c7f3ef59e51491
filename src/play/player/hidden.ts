import type { Db } from '../../db/database.ts';
import { atomically, query, scalar, scalars } from '../../db/query.ts';
import { type Actor, type Play, refusal } from '../core/index.ts';
import { hasLeft } from './departures.ts';
import { countMarks, hasMark, hiddenMark, takeMark } from './marks.ts';
import type { Member } from './member-checks.ts';
import { type Named, nameOf } from './names.ts';
import { ensurePlayer } from './players.ts';

// A server's standings hide those whom an admin has excluded, and those who have left. Neither undoes the other.

/** SQL for the players whom an admin of `@guildId` has hidden. */
export const EXCLUDED = '(SELECT player_id FROM exclusions WHERE guild_id = @guildId)';

/** SQL for a table of all who are hidden in `@guildId`, each once. */
export const HIDDEN = `(
  SELECT guild_id, player_id FROM exclusions WHERE guild_id = @guildId
  UNION ALL SELECT guild_id, player_id FROM departures WHERE guild_id = @guildId AND player_id NOT IN ${EXCLUDED}
)`;

/** SQL for whether `@guildId` shows a player, given as a parameter or a column that is not a bare `player_id`. */
export function isShown(player: string): string {
  const notIn = (list: string) =>
    `NOT EXISTS (SELECT 1 FROM ${list} WHERE ${list}.guild_id = @guildId AND ${list}.player_id = ${player})`;
  return `${notIn('exclusions')} AND ${notIn('departures')}`;
}

export function isHidden(play: Play, guildId: string, playerId: string): boolean {
  return isExcluded(play, guildId, playerId) || hasLeft(play, { guildId, playerId });
}

export function everyoneHidden(db: Db): Member[] {
  const from = (table: string) => `SELECT guild_id AS guildId, player_id AS playerId FROM ${table}`;
  return query<Member>(db, `${from('exclusions')} UNION ${from('departures')}`).all();
}

export function isExcluded({ db }: Play, guildId: string, playerId: string): boolean {
  const sql = 'SELECT 1 FROM exclusions WHERE guild_id = ? AND player_id = ?';
  return scalar(db, sql, guildId, playerId) !== null || hasMark(db, hiddenMark(db, guildId, playerId));
}

function setExcluded(db: Db, guildId: string, playerId: string, excluded: boolean): void {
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
    const was = isExcluded(play, guildId, playerId);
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
