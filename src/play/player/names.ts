import type { Db } from '../../db/database.ts';
import { atomically, query, scalar } from '../../db/query.ts';
import { type Play, unlessDiskIsFull } from '../core/index.ts';

export interface Named {
  readonly playerId: string;
  /** The display name last seen there, if one was. */
  readonly name?: string | null;
}

/** Discord's own limit, in code points. */
export const LONGEST_NAME = 32;

/** Direction controls, zero-width characters and fillers. Joiners and selectors stay: emoji and Persian need them. */
const UNSEEN = /(?!\u200c|\u200d|\ufe0f)[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}]/gu;
const GAPS = /[\s\p{Cc}\u2800]+/gu;
/** A tall stack of accents would cover the lines around it. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
const SEEN = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name as one short line that cannot turn the text around it. Null if nothing of it would be seen. */
export function tidyName(given: string | null | undefined): string | null {
  const line = (given ?? '').replace(UNSEEN, '').replace(GAPS, ' ').replace(STACKED_MARKS, '$1').trim();
  const name = [...line].slice(0, LONGEST_NAME).join('').trimEnd();
  return SEEN.test(name) ? name : null;
}

/** The display name last seen for a player in a server or conversation. It is a user's text, and not yet escaped. */
export function nameOf({ db }: Pick<Play, 'db'>, venueId: string, playerId: string): string | null {
  return scalar(db, 'SELECT name FROM names WHERE player_id = ? AND venue_id = ?', playerId, venueId);
}

/** False for someone who is not a stored player, and for the name that is stored already. It only reads. */
function isNewName(db: Db, venueId: string, playerId: string, name: string): boolean {
  const sql = `SELECT 1 FROM players LEFT JOIN names ON player_id = id AND venue_id = ? WHERE id = ? AND name IS NOT ?`;
  return scalar(db, sql, venueId, playerId, name) !== null;
}

export function saveName(db: Db, venueId: string, playerId: string, name: string): void {
  query(db, 'INSERT OR REPLACE INTO names (player_id, venue_id, name) VALUES (?, ?, ?)').run(playerId, venueId, name);
}

/** Keeps a player's name. Someone who only looks, or has been forgotten, is no player, and so is not stored. */
export function noteName(play: Play, venueId: string, playerId: string, given: string | null | undefined): void {
  const name = tidyName(given);
  // A full disk must not fail a look, or a move that is saved already. The next press brings the name again.
  unlessDiskIsFull(() => {
    if (name === null || !isNewName(play.db, venueId, playerId, name)) return;
    atomically(play.db, () => {
      saveName(play.db, venueId, playerId, name);
      for (const feature of play.features) feature.onRename?.(play, venueId, playerId);
    });
  });
}
