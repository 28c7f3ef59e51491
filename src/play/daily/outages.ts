import { HOUR_MS } from '../../dates/day.ts';
import type { Db } from '../../db/database.ts';
import { query } from '../../db/query.ts';
import type { Play } from '../core/index.ts';

/** The record of the bot's connection is read and kept this far back. */
export const RECORD_DAYS = 30;
const RECORD_MS = RECORD_DAYS * 24 * HOUR_MS;
/** A restart, or a gateway that is back at once, is no outage. */
const SHORTEST_OUTAGE_MS = 5 * 60_000;

export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Lengthens the stretch of uptime that reaches `from`, or begins another. */
export function extendUptime(db: Db, from: number, to: number): void {
  const extend = `UPDATE uptime SET until = max(until, @to)
                  WHERE since = (SELECT max(since) FROM uptime WHERE since <= @from) AND until > @from - ${SHORTEST_OUTAGE_MS}`;
  if (query(db, extend).run({ from, to }).changes > 0) return;
  query(db, 'INSERT INTO uptime VALUES (?, ?)').run(from, to);
  // The last of the old stretches tells when the outage after it began.
  query(db, 'DELETE FROM uptime WHERE since < (SELECT max(since) FROM uptime WHERE since < ?)').run(from - RECORD_MS);
}

export interface Outages {
  /** Nothing is known of the time before. */
  readonly since: number;
  /** The latest first. One that has not ended lasts until now. */
  readonly outages: readonly Outage[];
}

export function recentOutages({ db, now }: Play): Outages {
  const end = now();
  const stretches = query<[since: number, until: number]>(
    db,
    'SELECT since, until FROM uptime WHERE since <= ? ORDER BY since',
  )
    .raw()
    .all(end);
  stretches.push([end, end]);
  const [[first]] = stretches;
  const since = Math.max(first, end - RECORD_MS);
  const outages: Outage[] = [];
  let from = first;
  for (const [to, until] of stretches) {
    if (to > since && to - from >= SHORTEST_OUTAGE_MS) {
      // A computer that wakes for a moment, or a bot that crashes as it starts, ends no outage.
      const earlier = outages.at(-1)?.to === from ? outages.pop() : null;
      outages.push({ from: earlier?.from ?? from, to });
    }
    // Stretches overlap where the time has been set back.
    from = Math.max(from, until);
  }
  return { since, outages: outages.reverse() };
}
