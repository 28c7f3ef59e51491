import { MOST_SESSIONS } from '../../protocol.ts';
import { keep, recall, recallAll } from '../core/storage.ts';

// What this browser knows of who has signed in, and how it forgets them.

export function playerOf(session: string | null): string | null {
  return recall(`session.${session}`)?.playerId ?? null;
}

export function noteSession(session: string, playerId: string | null): void {
  keep(`session.${session}`, { session, playerId, seenAt: Date.now() });
  const newestFirst = (recallAll('session') ?? []).sort((a, b) => b.seenAt - a.seenAt);
  for (const old of newestFirst.slice(MOST_SESSIONS)) keep(`session.${old.session}`, null);
}

/** Of one player's sessions, the bare address opens the one in use, as only that one is renewed. */
export function preferSession(session: string): void {
  const latest = recall('session');
  if (latest !== session && playerOf(session) && playerOf(latest) === playerOf(session)) keep('session', session);
}

/** With those whose player was never told. The server ends only the player's own. */
export function sessionsOf(playerId: string | null): string[] {
  const known = recallAll('session') ?? [];
  return known.filter((each) => each.playerId === playerId || !each.playerId).map(({ session }) => session);
}

/** Another tab has forgotten this tab's session, perhaps while this one was closed or offline. */
export function isForgotten(session: string): boolean {
  const wasWelcomed = recall('signIn')?.session === session && Boolean(recall('account')?.playerId);
  return wasWelcomed && !recall(`session.${session}`);
}

/** The sessions go first, so that the player's other tabs close before they can store anything again. */
function forgetAllButMoves(playerId: string | null): void {
  for (const session of sessionsOf(playerId)) {
    if (recall('session') === session) keep('session', null);
    keep(`session.${session}`, null);
  }
  for (const owed of recallAll('help') ?? []) if (owed.playerId === playerId) keep(`help.${owed.id}`, null);
  if (recall('copy')?.account.playerId === playerId) keep('copy', null);
}

/** When the browser's latest ends, its player is gone. Their unsent moves wait for their next link. */
export function forgetSession(session: string): void {
  if (recall('session') === session) forgetAllButMoves(playerOf(session));
  else keep(`session.${session}`, null);
}

export function forgetPlayer(playerId: string): void {
  forgetAllButMoves(playerId);
  for (const game of recallAll('unsent') ?? []) if (game.playerId === playerId) keep(`unsent.${game.saved.id}`, null);
}
