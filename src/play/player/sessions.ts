import { createHash, randomBytes } from 'node:crypto';
import { HOUR_MS } from '../../dates/day.ts';
import { atomically, query, scalar, scalars, withoutSync } from '../../db/query.ts';
import { type Actor, type Play, unlessDiskIsFull } from '../core/index.ts';
import { hasLeft } from './departures.ts';
import { ensurePlayer } from './players.ts';

export const LINK_MS = 10 * 60_000;
/** From its last use. */
const LINK_SESSION_MS = 7 * 24 * HOUR_MS;
/** So that a move seldom costs a second write. */
const RENEW_EVERY_MS = HOUR_MS;
/** An Activity signs in afresh each time that it opens. */
export const ACTIVITY_SESSION_MS = 12 * HOUR_MS;
/** The right to post was checked when the link was made, and a moderator may take it away. */
const MAY_POST_MS = 3 * HOUR_MS;
/** Of links, and of sessions, for one player. */
const MOST_TOKENS = 20;

type TokenKind = 'link' | 'session';

/** Who may play at the table, and where in Discord they came from. A link holds the session that it will start. */
export interface Session {
  readonly playerId: string;
  readonly guildId: string | null;
  readonly venueId: string;
  readonly serverLocale: string | null;
  readonly locale: string | null;
  /** The game to open; with none, the one last played. */
  readonly slot: string | null;
  /** Null where the player may not post. */
  readonly shareChannelId: string | null;
  /** Set in an Activity. */
  readonly instanceId: string | null;
  readonly issuedAt: number;
  readonly expiresAt: number;
}

export type SessionWish = Partial<Pick<Session, 'slot' | 'shareChannelId' | 'instanceId'>>;

const FIND = `
  SELECT player_id AS playerId, guild_id AS guildId, venue_id AS venueId, server_locale AS serverLocale, locale, slot,
         share_channel_id AS shareChannelId, instance_id AS instanceId, issued_at AS issuedAt, expires_at AS expiresAt
  FROM table_passes WHERE hash = ? AND kind = ? AND expires_at > ?`;
const SAVE = `
  INSERT INTO table_passes (hash, kind, player_id, guild_id, venue_id, server_locale, locale, slot,
                            share_channel_id, instance_id, issued_at, expires_at)
  VALUES (@hash, @kind, @playerId, @guildId, @venueId, @serverLocale, @locale, @slot,
          @shareChannelId, @instanceId, @issuedAt, @expiresAt)`;
const DROP_OLDEST = `DELETE FROM table_passes WHERE hash IN (
  SELECT hash FROM table_passes WHERE player_id = ? AND kind = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)`;

/** A token has 256 random bits, so a plain hash cannot be turned back into one. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function findToken({ db, now }: Play, kind: TokenKind, token: string): Session | null {
  return query<Session>(db, FIND).get(hashOf(token), kind, now()) ?? null;
}

function deleteToken({ db }: Play, token: string): void {
  query(db, 'DELETE FROM table_passes WHERE hash = ?').run(hashOf(token));
}

function issue(play: Play, kind: TokenKind, session: Omit<Session, 'issuedAt' | 'expiresAt'>, lifeMs: number): string {
  const token = randomBytes(32).toString('base64url');
  const issuedAt = play.now();
  atomically(play.db, () => {
    ensurePlayer(play.db, session.playerId);
    query(play.db, DROP_OLDEST).run(session.playerId, kind, MOST_TOKENS - 1);
    query(play.db, SAVE).run({ ...session, hash: hashOf(token), kind, issuedAt, expiresAt: issuedAt + lifeMs });
  });
  return token;
}

function sessionFor(actor: Actor, { slot = null, shareChannelId = null, instanceId = null }: SessionWish) {
  const { playerId, guildId, venueId, locale = null, serverLocale = null } = actor;
  return { playerId, guildId, venueId, locale, serverLocale, slot, shareChannelId, instanceId };
}

export function issueLink(play: Play, actor: Actor, wish: SessionWish): string {
  return issue(play, 'link', sessionFor(actor, wish), LINK_MS);
}

/** Spends a link on a session. Null for one that is used, expired or unknown. */
export function redeemLink(play: Play, link: string): string | null {
  const session = findToken(play, 'link', link);
  if (!session) return null;
  return atomically(play.db, () => {
    deleteToken(play, link);
    return issue(play, 'session', session, LINK_SESSION_MS);
  });
}

/** For a player whom Discord has vouched for. */
export function startActivitySession(play: Play, actor: Actor, wish: SessionWish): string {
  return issue(play, 'session', sessionFor(actor, wish), ACTIVITY_SESSION_MS);
}

export function sessionOf(play: Play, token: string): Session | null {
  return findToken(play, 'session', token);
}

/**
 * For a link's session that is being used. One from a server that its player has left runs out, and with it their sight
 * of that server's standings and races.
 */
export function renewSession(play: Play, token: string, session: Session): Session {
  const { playerId, venueId, instanceId } = session;
  const expiresAt = play.now() + LINK_SESSION_MS;
  const isDue = instanceId === null && expiresAt - session.expiresAt >= RENEW_EVERY_MS;
  if (!isDue || hasLeft(play, { guildId: venueId, playerId })) return session;
  // Nothing need wait for the disk, or fail with it: a renewal that is lost is made again.
  const sql = 'UPDATE table_passes SET expires_at = ? WHERE hash = ?';
  unlessDiskIsFull(() => withoutSync(play.db, () => query(play.db, sql).run(expiresAt, hashOf(token))));
  return sessionOf(play, token) ?? session;
}

/** For the player's Activities that are running, whether or not they are connected just now. */
export function askForGame(play: Play, playerId: string, gameId: number): void {
  atomically(play.db, () => {
    const sql = 'UPDATE table_passes SET asked_game = ? WHERE player_id = ? AND instance_id IS NOT NULL';
    query(play.db, sql).run(gameId, playerId);
    play.changes.announce({ kind: 'launched', playerId });
  });
}

/** The game that was asked of this session, while it is still the one in the player's hand. */
export function askedGameId({ db }: Play, token: string): number | null {
  const sql = `SELECT asked_game FROM table_passes JOIN players ON players.id = player_id
    WHERE hash = ? AND asked_game = current_game`;
  return scalar(db, sql, hashOf(token));
}

/** Ends those of the sessions that are this player's. */
export function endSessions(play: Play, { playerId }: Actor, { sessions }: { sessions: readonly string[] }): void {
  atomically(play.db, () => {
    for (const token of sessions) if (sessionOf(play, token)?.playerId === playerId) deleteToken(play, token);
    play.changes.announce({ kind: 'signedOut', playerId });
  });
}

/** It has no name, so an old session never brings back an old one. */
export function actorWith({ playerId, guildId, venueId, locale, serverLocale }: Session, pageLocale?: string): Actor {
  return { playerId, guildId, venueId, serverLocale, locale: locale ?? pageLocale, isAtTable: true };
}

/** Where a share from this session may be posted, if anywhere. */
export function shareChannelOf(play: Play, { playerId, venueId, shareChannelId, issuedAt }: Session): string | null {
  if (hasLeft(play, { guildId: venueId, playerId })) return null;
  return play.now() < issuedAt + MAY_POST_MS ? shareChannelId : null;
}

export function venuesWithSessions(play: Play): string[] {
  return scalars(play.db, 'SELECT DISTINCT venue_id FROM table_passes');
}

/** They go on as sessions from a server that has not installed the bot. */
export function detachSessions({ db }: Play, guildId: string): void {
  query(db, 'UPDATE table_passes SET guild_id = NULL, share_channel_id = NULL WHERE guild_id = ?').run(guildId);
}

export function dropExpiredTokens(play: Play): void {
  query(play.db, 'DELETE FROM table_passes WHERE expires_at <= ?').run(play.now());
}
