// An invitation pings, so those that are not accepted are limited. Keyed hashes stand for both players, so that being
// forgotten lifts no limit.

import { HOUR_MS } from '../../dates/day.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import { keyedHash, type Play, refusal } from '../core/index.ts';

/** From the invitation, or from when it was declined. */
const COUNTS_FOR_MS = 24 * HOUR_MS;
/** Sent by one player, and sent to one. */
export const MOST_INVITATIONS = 5;

interface Pair {
  readonly host: string;
  readonly guest: string;
}

function tagsOf({ db }: Play, { host, guest }: Pair): Pair {
  return { host: keyedHash(db, `duel host/${host}`), guest: keyedHash(db, `duel guest/${guest}`) };
}

export function refusePestering(play: Play, pair: Pair): void {
  const now = play.now();
  const values = { ...tagsOf(play, pair), now };
  /** When each stops counting, the soonest first. */
  const counted = (where: string) =>
    scalars<number>(
      play.db,
      `SELECT until FROM duel_invitations WHERE ${where} AND until > @now ORDER BY until`,
      values,
    );
  const hoursTo = (time: number) => Math.ceil((time - now) / HOUR_MS);
  const [last] = counted('host_tag = @host AND guest_tag = @guest');
  if (last) throw refusal('refusal.duelPaused', { hours: hoursTo(last) });
  const sent = counted('host_tag = @host');
  if (sent.length >= MOST_INVITATIONS)
    throw refusal('refusal.tooManyInvitations', { most: MOST_INVITATIONS, hours: hoursTo(sent[0]) });
  if (counted('guest_tag = @guest').length >= MOST_INVITATIONS) throw refusal('refusal.guestIsBusy');
}

export function countInvitation(play: Play, duelId: number, pair: Pair): void {
  const values = { ...tagsOf(play, pair), duelId, until: play.now() + COUNTS_FOR_MS };
  query(play.db, 'REPLACE INTO duel_invitations VALUES (@duelId, @host, @guest, @until)').run(values);
}

export function countFromNow({ db, now }: Play, duelId: number): void {
  query(db, 'UPDATE duel_invitations SET until = ? WHERE duel_id = ?').run(now() + COUNTS_FOR_MS, duelId);
}

/** It was accepted, or nobody saw it. */
export function stopCounting({ db }: Play, duelId: number): void {
  query(db, 'DELETE FROM duel_invitations WHERE duel_id = ?').run(duelId);
}

export function dropOldInvitations({ db, now }: Play): void {
  const old = 'FROM duel_invitations WHERE until <= ?';
  if (scalar(db, `SELECT 1 ${old}`, now())) query(db, `DELETE ${old}`).run(now());
}
