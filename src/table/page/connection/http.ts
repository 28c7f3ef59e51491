import { createWords } from '../../../words/words.ts';
import { ROUTES, type Start } from '../../protocol.ts';
import { settingsOnOffer, words } from '../core/state.ts';

const RETRY_MS = 2000;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Tries until the server is there to answer. Null if it says no. */
export async function fetchJson<Answer>(address: string, body?: object): Promise<Answer | null> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  for (;;) {
    const response = await fetch(address, post).catch(() => null);
    if (response?.ok) return response.json();
    if (response && response.status < 500 && response.status !== 429) return null;
    await pause(RETRY_MS);
  }
}

let wanted = '';

export async function loadLanguage(locale: string): Promise<Start | null> {
  wanted = locale;
  const start = await fetchJson<Start>(`${ROUTES.start}?${new URLSearchParams({ locale })}`);
  if (start && wanted === locale) {
    words.value = createWords(start.language, start.catalogue);
    settingsOnOffer.value = start;
  }
  return start;
}
