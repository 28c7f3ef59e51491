import { type ActivitySignIn, type LinkSignIn, ROUTES, type SignedIn, type SignInDelayed } from '../../protocol.ts';
import { type Attempt, attempt, fetchJson, pause } from '../connection/http.ts';
import { isSignInDelayed, type WhyClosed } from '../core/state.ts';
import { clearTab, keep, recall } from '../core/storage.ts';
import type { Entry } from './activity.ts';
import { isForgotten, noteSession } from './sessions.ts';

const SLOW_LINK_MS = 2000;

/** From now on the tab plays as this session's player, whoever signs in in another. */
function keepSession(link: string | null, session: string | null): void {
  clearTab();
  keep('signIn', { link, session });
}

/** The session that this tab opens with, if it is given no link. */
export function sessionAtHand(): string | null {
  const own = recall('signIn');
  return own ? own.session : recall('session');
}

/** Takes the token out of the address, so that it is in no history, bookmark or screenshot. */
export async function enterByLink(): Promise<Entry | WhyClosed> {
  const link = location.hash.slice(1) || recall('link');
  history.replaceState(history.state, '', location.pathname + location.search);
  // A new link opened in this tab changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload());
  const latest = recall('session');
  // Version 1.1 kept only this one.
  if (latest && !recall(`session.${latest}`)) noteSession(latest, null);
  const locale = navigator.language;

  if (link && link !== recall('signIn')?.link) {
    keep('link', link);
    const slow = setTimeout(() => (isSignInDelayed.value = true), SLOW_LINK_MS);
    const signedIn = await fetchJson<SignedIn>(ROUTES.link, { link } satisfies LinkSignIn);
    clearTimeout(slow);
    isSignInDelayed.value = false;
    keep('link', null);
    if (!signedIn) return 'usedLink';
    keepSession(link, signedIn.session);
    noteSession(signedIn.session, null);
    keep('session', signedIn.session);
    keep('copy', null);
    return { session: signedIn.session, locale };
  }
  const session = sessionAtHand();
  if (!session) return recall('signIn') ? 'sessionEnded' : 'noLink';
  if (isForgotten(session)) {
    keepSession(null, null);
    return 'sessionEnded';
  }
  if (!recall('signIn')) keepSession(null, session);
  return { session, locale };
}

export function isActivity(): boolean {
  return new URLSearchParams(location.search).has('frame_id');
}

/** So that an outage of Discord's is not met by every page every two seconds. */
const LONGEST_BACK_OFF_MS = 15_000;

/** Tries until the server says yes or no. A code works once, so it is sent again only if the server holds its token. */
async function exchangeCodes(authorize: () => Promise<ActivitySignIn>): Promise<SignedIn | null> {
  // Only this first one can be declined by the player. A later one fails for want of a connection.
  let body: ActivitySignIn | null = await authorize();
  let wasRefused = false;
  for (let tries = 1; ; tries++) {
    const result: Attempt<SignedIn, SignInDelayed> = body
      ? await attempt(ROUTES.activity, body)
      : { is: 'failed', waitMs: 0 };
    if (result.is === 'answered') return result.answer;
    if (result.is === 'refused') {
      // Once is no proof: a restart loses the token, and a browser may send a request twice.
      if (wasRefused) return null;
      wasRefused = true;
    } else {
      const waitMs = Math.max(result.waitMs, Math.min(tries * 1000, LONGEST_BACK_OFF_MS));
      isSignInDelayed.value = true;
      await pause(waitMs);
      if (result.failure?.keepsCode) continue;
    }
    body = await authorize().catch(() => null);
  }
}

export async function enterByActivity(clientId: string | null | undefined): Promise<Entry | WhyClosed> {
  clearTab();
  if (!clientId) return 'activityFailed';
  try {
    const { signInWithDiscord } = await import('./activity.ts');
    const signedIn = await signInWithDiscord(clientId, exchangeCodes, pause);
    return signedIn ?? 'activityFailed';
  } catch (error) {
    console.error(error);
    return 'activityFailed';
  } finally {
    isSignInDelayed.value = false;
  }
}
