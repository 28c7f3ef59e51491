import { phrase } from '../../../rules/phrase.ts';
import { takeStoredGames, unsentCount } from '../connection/backlog.ts';
import { pause } from '../connection/http.ts';
import { ask, leaveTable } from '../connection/server.ts';
import { account, connection, whyClosed } from '../core/state.ts';
import { askConsent } from '../help/ask.tsx';
import { forgetPlayer, sessionsOf } from './sessions.ts';

/** A connection can be dead for a while before that shows. */
const PATIENCE_MS = 3000;

/** Leaves nothing of the player in this browser, not even moves that were never saved. */
export function leaveForGood(playerId: string): void {
  forgetPlayer(playerId);
  leaveTable();
}

/** With no connection the server is not told. Its session then runs out unused, as nobody holds the token. */
export async function signOut(mayLoseMoves = false): Promise<void> {
  const playerId = account.value?.playerId;
  if (!playerId) return;
  takeStoredGames();
  if (connection.value === 'up') {
    const asked = ask(() => ({ do: 'signOut', sessions: sessionsOf(playerId) })).then(() => true);
    const isAnswered = await Promise.race([asked, pause(PATIENCE_MS)]);
    // It was refused, and the page says why.
    if (isAnswered && connection.value === 'up') return;
  }
  const [count, label] = [unsentCount.value, phrase('table.button.signOut')];
  if (count === 0 || mayLoseMoves || whyClosed.value) leaveForGood(playerId);
  else askConsent(phrase('table.signOutLosesMoves', { count }), label, () => signOut(true), label);
}
