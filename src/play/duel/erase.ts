// What forgetting a player, or restoring a backup, does to duels.

import type { Db } from '../../db/database.ts';
import { query, scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { ERASED_A_SLICE } from '../player/index.ts';
import type { Post } from '../posts/index.ts';
import { duelsDueBy, findDuel, updateDuel } from './duels.ts';
import { callOff, closeDueDuelsOf, openDuelsOf } from './ending.ts';
import { markPostsOf, settleResult, unsettledResults } from './posts.ts';

const SEATS = 'FROM duellists WHERE player_id = ?';

const duelsOf = ({ db }: Play, playerId: string) => scalars<number>(db, `SELECT duel_id ${SEATS}`, playerId);

export function markDuelsNaming(play: Play, playerId: string): Post[] {
  return markPostsOf(play, duelsOf(play, playerId));
}

/** A result that is still owed would have to name them. A duel that has lost both players is left to be deleted. */
function dropSeat(play: Play, playerId: string, id: number): void {
  const { db, now } = play;
  // By the duel. Left to choose, SQLite reads all the player's seats for each one.
  query(db, 'DELETE FROM duellists WHERE +player_id = ? AND duel_id = ?').run(playerId, id);
  settleResult(play, id);
  const duel = findDuel(db, id);
  if (duel?.duellists.length === 0) updateDuel(db, { ...duel, phase: 'calledOff', dueAt: now() });
}

export function eraseSomeDuels(play: Play, playerId: string): Post[] | null {
  const ids = scalars<number>(
    play.db,
    `SELECT duel_id ${SEATS} AND result IS NOT NULL LIMIT ${ERASED_A_SLICE}`,
    playerId,
  );
  if (ids.length < ERASED_A_SLICE) return null;
  for (const id of ids) dropSeat(play, playerId, id);
  return markPostsOf(play, ids);
}

/** Nobody is left waiting for them, and their opponents keep their own results. */
export function leaveDuels(play: Play, playerId: string): [] {
  closeDueDuelsOf(play, playerId);
  for (const duel of openDuelsOf(play, playerId)) callOff(play, duel, 'calledOff');
  for (const id of duelsOf(play, playerId)) dropSeat(play, playerId, id);
  return [];
}

/** A duel that has gone on since the backup would be played again, on cards that both have seen, and end twice. */
export function callOffPastDuels(play: Play, live: Db | null): void {
  const { db } = play;
  const progress = (of: Db, id: number) => {
    const duel = findDuel(of, id);
    return duel && [duel.phase, ...duel.duellists.map(({ finish }) => finish)].join();
  };
  for (const id of duelsDueBy(db, Number.MAX_SAFE_INTEGER)) {
    const duel = findDuel(db, id);
    if (duel && (!live || progress(live, id) !== progress(db, id))) callOff(play, duel, 'calledOff');
  }
  for (const id of unsettledResults(play)) settleResult(play, id);
}
