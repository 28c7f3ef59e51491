import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import type { Play } from '../core/index.ts';
import { markAndListPosts, type Post, type Subject } from '../posts/index.ts';

export interface Race {
  readonly id: number;
  /** Null once a lobby has lapsed. */
  readonly dealId: number | null;
  readonly venueId: string;
  /** Null where the bot is not installed. */
  readonly guildId: string | null;
  /** The Activity in which it was opened. */
  readonly instanceId: string | null;
  /** As it was asked for. */
  readonly difficulty: Difficulty | null;
  readonly minutes: number;
  readonly phase: 'lobby' | 'running' | 'ended' | 'lapsed';
  readonly startsAt: number | null;
  /** When a lobby lapses, or a race ends. */
  readonly dueAt: number;
  readonly rematchId: number | null;
}

/** The fields of a command on a race. */
export interface OnRace {
  readonly race: number;
}

const RACES = `SELECT id, deal_id AS dealId, venue_id AS venueId, guild_id AS guildId, instance_id AS instanceId, difficulty,
                      minutes, phase, starts_at AS startsAt, due_at AS dueAt, rematch_id AS rematchId FROM races`;

export function findRace(db: Db, id: number | null): Race | null {
  return query<Race>(db, `${RACES} WHERE id = ?`).get(id) ?? null;
}

export function latestRaceIn(db: Db, instanceId: string): Race | null {
  return query<Race>(db, `${RACES} WHERE instance_id = ? ORDER BY id DESC LIMIT 1`).get(instanceId) ?? null;
}

export function racesDue(db: Db, now: number): Race[] {
  return query<Race>(db, `${RACES} WHERE phase IN ('lobby', 'running') AND due_at <= ?`).all(now);
}

export function runningRaces(db: Db, now: number): Race[] {
  return query<Race>(db, `${RACES} WHERE phase = 'running' AND due_at > ?`).all(now);
}

/** Ids follow the clock, so that not even a restored backup gives an old button a new race. */
export function insertRace(db: Db, race: Omit<Race, 'id' | 'phase' | 'startsAt' | 'rematchId'>, now: number): Race {
  const id = Math.max((scalar<number>(db, 'SELECT max(id) FROM races') ?? 0) + 1, now);
  query(
    db,
    `INSERT INTO races (id, deal_id, venue_id, guild_id, instance_id, difficulty, minutes, due_at)
     VALUES (@id, @dealId, @venueId, @guildId, @instanceId, @difficulty, @minutes, @dueAt)`,
  ).run({ ...race, id });
  return { ...race, id, phase: 'lobby', startsAt: null, rematchId: null };
}

export function updateRace(db: Db, race: Race): void {
  const sql = `UPDATE races SET phase = @phase, starts_at = @startsAt, due_at = @dueAt, rematch_id = @rematchId
               WHERE id = @id`;
  query(db, sql).run(race);
}

/** Nobody saw its deal, and it counts for nobody. */
export function emptyLobby(db: Db, { id, dealId }: Race): void {
  query(db, 'DELETE FROM racers WHERE race_id = ?').run(id);
  query(db, 'DELETE FROM deals WHERE id = ?').run(dealId);
}

/** Returns their ids. */
export function deleteLapsedBefore(db: Db, time: number): number[] {
  return scalars(db, "DELETE FROM races WHERE phase = 'lapsed' AND due_at < ? RETURNING id", time);
}

/** A race's message in its channel. Its key is the race. */
export const RACE_POST = 'race';

export function raceSubject(raceId: number): Subject {
  return { kind: RACE_POST, key: String(raceId) };
}

export function raceIdOfPost({ key }: Post): number {
  return Number(key);
}

/** Whether the racers still need the post's buttons. */
export function isRaceOpen({ db }: Play, post: Post): boolean {
  const phase = findRace(db, raceIdOfPost(post))?.phase;
  return phase === 'lobby' || phase === 'running';
}

export function markRacesNaming(play: Play, playerId: string): Post[] {
  const keys = scalars<string>(play.db, 'SELECT CAST(race_id AS TEXT) FROM racers WHERE player_id = ?', playerId);
  return markAndListPosts(play, [{ kind: RACE_POST, keys }]);
}
