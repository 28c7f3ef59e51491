import { addDays, HOUR_MS } from '../../dates/day.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play, Refusal } from '../core/index.ts';
import { closeOf, dailyGameId } from './days.ts';
import { today } from './deal.ts';
import { findResult } from './results.ts';

/** How long after the close an open attempt may still earn its crown. */
export const GRACE_MS = HOUR_MS;

export type Phase = 'open' | 'grace' | 'closed';

export function phaseOf(play: Play, day: string): Phase {
  const closesAt = closeOf(play, day);
  if (play.now() < closesAt) return 'open';
  return play.now() < closesAt + GRACE_MS ? 'grace' : 'closed';
}

/** Whether the player can still gain from this day: it is open, or their attempt may yet win its crown. */
export function isAtStake(play: Play, playerId: string, day: string): boolean {
  const phase = phaseOf(play, day);
  if (phase !== 'grace') return phase === 'open';
  return dailyGameId(play.db, playerId, day) !== null && findResult(play.db, playerId, day) === null;
}

/** Whether it was refused because it would give away something of the open daily. */
export function isSpoiler({ code }: Refusal): boolean {
  return code === 'refusal.dailyIsOpen' || code === 'refusal.attemptIsOpen';
}

/** While a daily is at stake, only a marked hint may show what the solver knows of it. */
export function spoilerOf(play: Play, playerId: string, day: string, use: string): Phrase | null {
  if (!isAtStake(play, playerId, day)) return null;
  return phrase(phaseOf(play, day) === 'open' ? 'refusal.dailyIsOpen' : 'refusal.attemptIsOpen', { use });
}

/** Returns a check for every minute, which announces that a daily has closed, and that its late hour is over. */
export function phaseWatcher(play: Play): () => void {
  let known: string | undefined;
  return () => {
    const yesterday = addDays(today(play).day, -1);
    const now = `${yesterday} ${phaseOf(play, yesterday)}`;
    if (now !== known) play.changes.announce({ kind: 'slot', slot: 'daily' });
    known = now;
  };
}
