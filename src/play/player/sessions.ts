import { createHash, randomBytes } from 'node:crypto';
import { HOUR_MS } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import type { Actor, Play } from '../core/context.ts';
import { ensurePlayer } from './players.ts';
import {
  deleteExpiredPasses,
  deletePass,
  findPass,
  keepNewestPasses,
  type Pass,
  type PassKind,
  passVenues,
  savePass,
} from './session-rows.ts';

export type { Pass };

export const LINK_MS = 10 * 60_000;
const LINK_SESSION_MS = 7 * 24 * HOUR_MS;
/** An Activity signs in afresh each time that it opens. */
const ACTIVITY_SESSION_MS = 12 * HOUR_MS;
/** The right to post was checked when the link was made, and a moderator may take it away. */
const MAY_POST_MS = 3 * HOUR_MS;
/** Of links, and of sessions, for one player. */
const MOST_PASSES = 20;

export type PassWish = Partial<Pick<Pass, 'slot' | 'shareChannelId' | 'instanceId'>>;

/** A token has 256 random bits, so a plain hash cannot be turned back into one. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function issue(play: Play, kind: PassKind, pass: Omit<Pass, 'expiresAt'>, lifeMs: number): string {
  const token = randomBytes(32).toString('base64url');
  atomically(play.db, () => {
    ensurePlayer(play.db, pass.playerId);
    keepNewestPasses(play.db, pass.playerId, kind, MOST_PASSES - 1);
    savePass(play.db, hashOf(token), kind, { ...pass, expiresAt: play.now() + lifeMs });
  });
  return token;
}

function passFor(actor: Actor, { slot = null, shareChannelId = null, instanceId = null }: PassWish) {
  const { playerId, guildId, venueId, locale = null, serverLocale = null } = actor;
  return { playerId, guildId, venueId, locale, serverLocale, slot, shareChannelId, instanceId };
}

export function issueLink(play: Play, actor: Actor, wish: PassWish): string {
  return issue(play, 'link', passFor(actor, wish), LINK_MS);
}

/** Spends a link on a session. Null for one that is used, expired or unknown. */
export function redeemLink(play: Play, link: string): string | null {
  const hash = hashOf(link);
  const pass = findPass(play.db, hash, 'link', play.now());
  if (!pass) return null;
  return atomically(play.db, () => {
    deletePass(play.db, hash);
    return issue(play, 'session', pass, LINK_SESSION_MS);
  });
}

/** For a player whom Discord has vouched for. */
export function startActivitySession(play: Play, actor: Actor, wish: PassWish): string {
  return issue(play, 'session', passFor(actor, wish), ACTIVITY_SESSION_MS);
}

export function sessionOf(play: Play, token: string): Pass | null {
  return findPass(play.db, hashOf(token), 'session', play.now());
}

/** Ends those of the sessions that are this player's. */
export function endSessions(play: Play, playerId: string, tokens: readonly string[]): void {
  atomically(play.db, () => {
    for (const token of tokens) if (sessionOf(play, token)?.playerId === playerId) deletePass(play.db, hashOf(token));
    play.changes.announce({ kind: 'signedOut', playerId });
  });
}

/** It has no name, so an old session never brings back an old one. */
export function actorWith({ playerId, guildId, venueId, locale, serverLocale }: Pass, pageLocale?: string): Actor {
  return { playerId, guildId, venueId, serverLocale, locale: locale ?? pageLocale, isAtTable: true };
}

/** Where a share from this session may be posted, if anywhere. */
export function shareChannelOf(play: Play, { shareChannelId, expiresAt }: Pass): string | null {
  return play.now() < expiresAt - LINK_SESSION_MS + MAY_POST_MS ? shareChannelId : null;
}

export function venuesWithPasses(play: Play): string[] {
  return passVenues(play.db);
}

export function dropExpiredPasses(play: Play): void {
  deleteExpiredPasses(play.db, play.now());
}
