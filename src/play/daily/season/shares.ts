import { query } from '../../../db/query.ts';
import type { Play } from '../../core/index.ts';
import type { Deal, Outcome } from '../../game/index.ts';
import type { Post, Subject } from '../../posts/index.ts';
import { findDaily } from '../days.ts';
import type { ResultKey } from './rulings.ts';

/** A daily win that its player has shared. Its key is the player, and its detail the day and the win. */
export const SHARED_WIN_POST = 'sharedWin';

export interface SharedWin {
  readonly playerId: string;
  readonly day: string;
  readonly outcome: Outcome;
}

export function sharedWinSubject({ playerId, day, outcome }: SharedWin): Subject {
  return { kind: SHARED_WIN_POST, key: playerId, detail: JSON.stringify({ day, outcome }) };
}

/** Null once its player has been forgotten. */
export function sharedWinOfPost({ db }: Play, { key, detail }: Post): (SharedWin & { readonly deal: Deal }) | null {
  if (key === null || detail === null) return null;
  const shared: SharedWin = { ...JSON.parse(detail), playerId: key };
  const daily = findDaily(db, shared.day);
  return daily && { ...shared, deal: daily.deal };
}

/** For a result that has been struck, or counts again. */
export function markSharesOf({ db }: Play, key: ResultKey): void {
  const sql = `UPDATE posts SET stale = 1
               WHERE kind = '${SHARED_WIN_POST}' AND key = @playerId AND venue_id = @guildId AND detail ->> 'day' = @day`;
  query(db, sql).run(key);
}
