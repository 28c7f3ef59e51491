import { HOUR_MS } from '../../dates/day.ts';
import { atomically, withoutSync } from '../../db/query.ts';
import { giveWay, type Play, refusal } from '../core/index.ts';
import { lineKeyOf } from '../game/index.ts';
import { markPosts, rescheduleEdits } from '../posts/index.ts';
import {
  type Duel,
  type Duellist,
  type DuelResult,
  deleteUncountedBefore,
  duelsDueBy,
  emptyDuel,
  findDuel,
  isOpen,
  type Uncounted,
  unclosedDuelsOf,
  updateDuel,
  updateDuellist,
} from './duels.ts';
import { dropOldInvitations } from './limits.ts';
import { dropOldResults, duelSubject, oweResult } from './posts.ts';

declare module '../core/index.ts' {
  interface ChangeFields {
    /** Its result is to be posted. */
    duelEnded: { readonly duelId: number };
  }
}

/** To answer an invitation, and from then on to play. */
export const DUEL_MS = 24 * HOUR_MS;
/** Time enough for its message to be edited. */
const KEEP_UNCOUNTED_MS = 7 * 24 * HOUR_MS;
/** So many are written in one commit. Then others get the thread. */
const AT_ONCE = 10;

export const movesOf = ({ line }: Duellist) => lineKeyOf(line)[0];

function resultAgainst(own: Duellist, rival: Duellist): DuelResult {
  const [ours, theirs] = [own, rival].map((each) => (each.finish === 'won' ? movesOf(each) : Infinity));
  if (ours !== theirs) return ours < theirs ? 'won' : 'lost';
  return own.finish === 'won' ? 'drawn' : 'unwon';
}

function uncounted(play: Play, duel: Duel, phase: Uncounted): Duel {
  return { ...duel, phase, dueAt: Math.min(duel.dueAt, play.now()), guestName: null, duellists: [] };
}

/** The duel as it stands by the clock and the boards, whether or not that has been written. */
export function standing(play: Play, duel: Duel): Duel {
  const isDue = play.now() >= duel.dueAt || duel.duellists.every(({ finish }) => finish !== null);
  if (!isOpen(duel) || !isDue) return duel;
  if (duel.phase === 'invited') return uncounted(play, duel, 'lapsed');
  const duellists = duel.duellists.map((own, at, both) => ({ ...own, result: resultAgainst(own, both[1 - at]) }));
  return { ...duel, phase: 'ended', dueAt: Math.min(duel.dueAt, play.now()), duellists };
}

/** Writes a change to an open duel. The phase, the results and the post that is owed are one commit, so it ends once. */
export function saveDuel(play: Play, before: Duel, changed: Duel): Duel {
  const { db, changes } = play;
  const duel = standing(play, changed);
  return atomically(db, () => {
    updateDuel(db, duel);
    for (const duellist of duel.duellists) updateDuellist(db, duel, duellist);
    if (duel.duellists.length === 0) emptyDuel(db, duel);
    if (duel.phase !== 'invited') markPosts(play, duelSubject(duel.id));
    // Other buttons are due, which need not keep their distance from the last edit.
    if (duel.phase !== before.phase) rescheduleEdits(play, duelSubject(duel.id), 0);
    for (const { playerId, gameId } of before.duellists)
      if (gameId !== null) changes.announce({ kind: 'view', playerId, gameId });
    if (duel.phase === 'ended') {
      oweResult(play, duel.id);
      changes.announce({ kind: 'duelEnded', duelId: duel.id });
    }
    return duel;
  });
}

export function withDuellist(duel: Duel, changed: Duellist): Duel {
  return { ...duel, duellists: duel.duellists.map((each) => (each.seat === changed.seat ? changed : each)) };
}

export function callOff(play: Play, duel: Duel, why: Uncounted): Duel {
  return saveDuel(play, duel, uncounted(play, duel, why));
}

function closeIfDue(play: Play, duel: Duel): Duel {
  return standing(play, duel) === duel ? duel : saveDuel(play, duel, duel);
}

/** With all written that time has done to it. */
export function currentDuel(play: Play, id: number): Duel {
  const duel = findDuel(play.db, id);
  if (!duel) throw refusal('refusal.duelGone');
  return closeIfDue(play, duel);
}

/** It only reads. */
export function openDuelsOf(play: Play, playerId: string): Duel[] {
  return unclosedDuelsOf(play.db, playerId).filter((duel) => isOpen(standing(play, duel)));
}

export function closeDueDuelsOf(play: Play, playerId: string): void {
  for (const duel of unclosedDuelsOf(play.db, playerId)) closeIfDue(play, duel);
}

export async function tidyDuels(play: Play): Promise<void> {
  const { db, now } = play;
  for (let ids = duelsDueBy(db, now(), AT_ONCE); ids.length > 0; ids = duelsDueBy(db, now(), AT_ONCE)) {
    withoutSync(db, () => ids.map((id) => currentDuel(play, id)));
    await giveWay(play);
  }
  dropOldInvitations(play);
  dropOldResults(play);
  while (withoutSync(db, () => deleteUncountedBefore(db, now() - KEEP_UNCOUNTED_MS, AT_ONCE))) await giveWay(play);
}
