import { query, scalar } from '../../db/query.ts';
import { type Actor, inMemory, type Play } from '../core/index.ts';
import { ACTIVITY_SESSION_MS } from './sessions.ts';

/** Whether a player has an Activity open, which only the table's server knows. */
export type Presence = (instanceId: string, playerId: string) => boolean;

const presence = inMemory((): { isPresent?: Presence } => ({}));

export function followPresence(play: Play, isPresent: Presence): void {
  presence(play).isPresent = isPresent;
}

export function isInActivity(play: Play, instanceId: string, playerId: string): boolean {
  return presence(play).isPresent?.(instanceId, playerId) ?? false;
}

/** Whether the player has the Activity open here, or has signed in to it here since that time. */
export function hasReachedActivity(play: Play, { playerId, venueId }: Actor, since: number): boolean {
  const sql = `SELECT instance_id AS instanceId, expires_at AS expiresAt FROM table_passes
    WHERE player_id = ? AND venue_id = ? AND instance_id IS NOT NULL`;
  return query<{ instanceId: string; expiresAt: number }>(play.db, sql)
    .all(playerId, venueId)
    .some(
      ({ instanceId, expiresAt }) =>
        expiresAt - ACTIVITY_SESSION_MS >= since || isInActivity(play, instanceId, playerId),
    );
}

/** Whether Discord has opened the Activity here for anyone, within the life of a session. */
export function hasActivityOpenedIn({ db }: Play, venueId: string): boolean {
  return scalar(db, 'SELECT 1 FROM table_passes WHERE venue_id = ? AND instance_id IS NOT NULL', venueId) !== null;
}

/** What Discord makes of a page's code and instance. */
export type SignInResult =
  | { readonly is: 'accepted'; readonly actor: Actor; readonly accessToken: string }
  /** Discord does not know the code or the instance, or the user is not in it. */
  | { readonly is: 'refused' }
  /** The code has been used, and Discord was not asked. */
  | { readonly is: 'spent' }
  /** Without `keepsCode` the code may be spent with nothing to show for it, and the next try needs a new one. */
  | { readonly is: 'delayed'; readonly waitMs: number; readonly keepsCode: boolean };
