import { ROUTES, type SignedIn } from '../../protocol.ts';
import type { LinkSignIn } from '../../requests.ts';
import type { Shut, State } from '../state.ts';
import { keep, recall } from '../storage.ts';
import { fetchJson } from './http.ts';

export interface Entry {
  readonly session: string;
  readonly locale: string;
  /** The session was made just now, and not kept through a reload. */
  readonly isNew: boolean;
  readonly shareInDiscord?: State['shareInDiscord'];
}

/** Takes the token out of the address, so that it is in no history, bookmark or screenshot. */
export async function enterByLink(): Promise<Entry | Shut> {
  const kept = recall('signIn');
  const link = location.hash.slice(1) || kept?.link;
  history.replaceState(null, '', location.pathname + location.search);
  // A new link opened in this tab changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload());
  const locale = navigator.language;
  const session = link ? link === kept?.link && kept.session : recall('session');
  if (session) return { session, locale, isNew: false };
  if (!link) return 'noLink';

  keep('signIn', { link, session: null });
  const signedIn = await fetchJson<SignedIn>(ROUTES.link, { link } satisfies LinkSignIn);
  keep('signIn', signedIn ? { link, session: signedIn.session } : kept);
  if (!signedIn) return 'usedLink';
  keep('session', signedIn.session);
  return { session: signedIn.session, locale, isNew: true };
}

export function isActivity(): boolean {
  return new URLSearchParams(location.search).has('frame_id');
}

export async function enterByActivity(clientId: string | null | undefined): Promise<Entry | Shut> {
  if (!clientId) return 'activityFailed';
  try {
    const { signInWithDiscord } = await import('./activity.ts');
    const signedIn = await signInWithDiscord(clientId, (body) => fetchJson(ROUTES.activity, body));
    return signedIn ? { ...signedIn, isNew: true } : 'activityFailed';
  } catch (error) {
    console.error(error);
    return 'activityFailed';
  }
}
