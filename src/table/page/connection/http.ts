const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 30_000;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export type Attempt<Answer, Failure> =
  | { readonly is: 'answered'; readonly answer: Answer }
  | { readonly is: 'refused' }
  | { readonly is: 'failed'; readonly waitMs: number; readonly failure?: Failure };

/** `failed` may pass. Its `failure` is missing where the answer was lost, or is a proxy's. */
export async function attempt<Answer, Failure = unknown>(
  address: string,
  body?: object,
): Promise<Attempt<Answer, Failure>> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(address, { ...post, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).catch(() => null);
  const json = await response?.json().catch(() => undefined);
  if (response?.ok && json) return { is: 'answered', answer: json };
  if (response && !response.ok && response.status < 500 && ![408, 429].includes(response.status))
    return { is: 'refused' };
  const waitMs = Math.max(RETRY_MS, Number(response?.headers.get('retry-after')) * 1000 || 0);
  return { is: 'failed', waitMs, failure: json };
}

/** Tries until the server is there to answer. Null if it says no. */
export async function fetchJson<Answer>(address: string, body?: object): Promise<Answer | null> {
  for (;;) {
    const result = await attempt<Answer>(address, body);
    if (result.is !== 'failed') return result.is === 'answered' ? result.answer : null;
    await pause(result.waitMs);
  }
}
