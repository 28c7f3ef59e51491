import { createWords } from '../../../words/words.ts';
import { ROUTES, type Start } from '../../protocol.ts';
import { settingsOnOffer, words } from '../core/state.ts';
import { RELEASE } from '../install/release.ts';
import { fetchJson, pause } from './http.ts';

// The page keeps its words itself, since on a first visit they arrive before there is a worker.
// Plain http has no `caches`, and a frame may be denied them.

const CACHE = 'freecell-words';
/** How long the server may take before the words of another release will do. */
const PATIENCE_MS = 2000;

interface KeptStart extends Start {
  /** Of the page that fetched it. */
  readonly release: string;
}

const addressFor = (locale: string) => `${ROUTES.start}?${new URLSearchParams({ locale })}`;

async function keepStart(locale: string, start: Start): Promise<void> {
  const cache = await caches.open(CACHE);
  const text = JSON.stringify({ ...start, release: RELEASE } satisfies KeptStart);
  // Before it has a player the page asks by the browser's locale, and afterwards by the player's language.
  for (const each of new Set([locale, start.language])) await cache.put(addressFor(each), new Response(text));
}

/** Any language is better than no table. */
async function recallStart(locale: string): Promise<{ start: KeptStart; isRight: boolean } | undefined> {
  const cache = await caches.open(CACHE);
  const own = await cache.match(addressFor(locale));
  const start: KeptStart | undefined = await (own ?? (await cache.match(ROUTES.start, { ignoreSearch: true })))?.json();
  return start && { start, isRight: own !== undefined && start.release === RELEASE };
}

let wanted = '';

function speak(locale: string, start: Start): void {
  if (wanted !== locale) return;
  words.value = createWords(start.language, start.catalogue, start.fallback);
  settingsOnOffer.value = start;
}

/** Waits for as long as the server is away. */
export async function loadLanguage(locale: string): Promise<Start | null> {
  wanted = locale;
  const start = await fetchJson<Start>(addressFor(locale));
  if (!start) return null;
  speak(locale, start);
  keepStart(locale, start).catch(() => {});
  return start;
}

/** Resolves once the page has words to open with. The server's take their place when they come. */
export async function openInLanguage(locale: string): Promise<void> {
  const kept = await recallStart(locale).catch(() => undefined);
  const loading = loadLanguage(locale);
  if (kept) speak(locale, kept.start);
  if (!kept?.isRight) await (kept ? Promise.race([loading, pause(PATIENCE_MS)]) : loading);
}
