import {
  DefaultRestOptions,
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTEvents,
  type RESTOptions,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { describeSpan } from '../discord/connection/rest.ts';
import { clockSuspicion } from './clock.ts';
import { hideSecrets } from './log.ts';
import { type Settings, secretsIn } from './settings.ts';

/** A shorter wait passes before a host starts to wonder. */
const QUIET_WAIT_MS = 3000;

function limitedFor(ms: number): string {
  const until = new Date(Date.now() + ms).toISOString().slice(0, 19).replace('T', ' ');
  return `Discord is rate limiting this bot for ${describeSpan(ms)}, until ${until} UTC`;
}

/**
 * discord.js would wait out any rate limit in silence. This client rejects when the wait is long. Make one for each
 * task, as an old one may be waiting out a limit by a clock that has since been set back.
 */
export function impatientRest({ apiUrl, token = '' }: Settings, options: Partial<RESTOptions> = {}): REST {
  return new REST({
    api: apiUrl ?? DefaultRestOptions.api,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > QUIET_WAIT_MS,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    ...options,
  }).setToken(token);
}

/** Why a request failed, in one line that is safe to print. */
export function whyFailed(error: unknown, settings: Settings): string {
  if (error instanceof RateLimitError) return limitedFor(error.retryAfter);
  const { message, name } = error as Error;
  const code = error instanceof DiscordAPIError ? `, error ${error.code || error.status}` : '';
  return hideSecrets(`${message || name}${code}${clockSuspicion(error)}`.replaceAll('\n', '; '), secretsIn(settings));
}

/** Logs each long rate limit that `rest` waits out during `login`. */
export async function announcingLimits<Value>(rest: REST, log: Logger, login: () => Promise<Value>): Promise<Value> {
  const onResponse = (_: unknown, { status, headers }: Pick<Response, 'status' | 'headers'>) => {
    const ms = Number(headers.get('retry-after')) * 1000;
    if (status !== 429 || !(ms > QUIET_WAIT_MS)) return;
    log.error(`${limitedFor(ms)}. It logs in by itself then, and a restart does not shorten the wait`);
  };
  rest.on(RESTEvents.Response, onResponse);
  try {
    return await login();
  } finally {
    rest.off(RESTEvents.Response, onResponse);
  }
}

const ANSWER_WITHIN_MS = 10_000;

/** The time in the `Date` of an answer from Discord, be it a refusal. Null if a proxy has left it out. */
export function discordDate(settings: Settings): Promise<number | null> {
  const rest = impatientRest(settings, { retries: 0, timeout: ANSWER_WITHIN_MS, rejectOnRateLimit: () => true });
  return new Promise((resolve, reject) => {
    rest.once(RESTEvents.Response, (_, { headers }) => resolve(Date.parse(headers.get('date') ?? '') || null));
    rest.get(Routes.currentApplication()).catch(reject);
  });
}
