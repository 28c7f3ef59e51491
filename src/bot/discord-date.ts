import { RESTEvents, Routes } from 'discord.js';
import { impatientRest } from './rate-limits.ts';
import type { Settings } from './settings.ts';

const ANSWER_WITHIN_MS = 10_000;

/** The time in the `Date` of an answer from Discord, be it a refusal. Null if a proxy has left it out. */
export function discordDate(settings: Settings): Promise<number | null> {
  // A new client each time, as an old one may be waiting out a limit by a clock that has since been set back.
  const rest = impatientRest(settings, { retries: 0, timeout: ANSWER_WITHIN_MS, rejectOnRateLimit: () => true });
  return new Promise((resolve, reject) => {
    rest.once(RESTEvents.Response, (_, { headers }) => resolve(Date.parse(headers.get('date') ?? '') || null));
    rest
      .setToken(settings.token ?? '')
      .get(Routes.currentApplication())
      .catch(reject);
  });
}
