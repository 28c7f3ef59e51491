import type { Phrase } from '../../rules/result.ts';
import type { Posting } from './context.ts';
import { REFUSAL_REST_MS } from './pauses.ts';
import { SendFailure } from './sender.ts';

/** What a server can lose without losing its daily post. */
export type Extra = 'thread' | 'role';

/** Why Discord has refused that in a server, for as long as the bot leaves it alone. */
export function refusalOf({ play, refusals }: Posting, extra: Extra, guildId: string): Phrase | null {
  const refusal = refusals.get(`${extra} ${guildId}`);
  return refusal && play.now() < refusal.until ? refusal.reason : null;
}

export function forgetRefusal({ refusals }: Posting, extra: Extra, guildId: string): void {
  refusals.delete(`${extra} ${guildId}`);
}

/** After a passing failure the next tick tries again, and after a refusal the next hour. Throws a fault of our own. */
export function noteFailure({ play, log, refusals }: Posting, extra: Extra, guildId: string, error: unknown): void {
  if (!(error instanceof SendFailure)) throw error;
  if (error.kind !== 'refused') return;
  refusals.set(`${extra} ${guildId}`, { reason: error.reason, until: play.now() + REFUSAL_REST_MS });
  log.info({ guildId, reason: error.message }, `Discord refused a server's ${extra}`);
}
