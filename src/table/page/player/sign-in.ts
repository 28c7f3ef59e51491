import {
  type ActivitySignIn,
  type LinkSignIn,
  MOST_SESSIONS,
  ROUTES,
  type SignedIn,
  type SignInDelayed,
} from '../../protocol.ts';
import { type Attempt, attempt, fetchJson, pause } from '../connection/http.ts';
import { isSignInDelayed, type WhyClosed } from '../core/state.ts';
import { clearTab, keep, recall } from '../core/storage.ts';
import type { Entry } from './activity.ts';

/** From now on the tab plays as this session's player, whoever signs in in another. */
function keepSession(link: string | null, session: string): void {
  clearTab();
  keep('signIn', { link, session });
}

export function knownSessions(): string[] {
  const sessions = [...(recall('sessions') ?? []), recall('session'), recall('signIn')?.session];
  return [...new Set(sessions.filter((session) => typeof session === 'string'))].slice(-MOST_SESSIONS);
}

/** Takes the token out of the address, so that it is in no history, bookmark or screenshot. */
export async function enterByLink(): Promise<Entry | WhyClosed> {
  const link = location.hash.slice(1) || recall('link');
  history.replaceState(history.state, '', location.pathname + location.search);
  // A new link opened in this tab changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload());
  keep('sessions', knownSessions());
  const locale = navigator.language;

  if (link && link !== recall('signIn')?.link) {
    keep('link', link);
    const signedIn = await fetchJson<SignedIn>(ROUTES.link, { link } satisfies LinkSignIn);
    keep('link', null);
    if (!signedIn) return 'usedLink';
    keepSession(link, signedIn.session);
    keep('session', signedIn.session);
    keep('sessions', knownSessions());
    return { session: signedIn.session, locale };
  }
  const own = recall('signIn')?.session;
  const session = own ?? recall('session');
  if (!session) return 'noLink';
  if (!own) keepSession(null, session);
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
