import type { Db } from '../../db/database.ts';
import { query, scalar, scalars, withoutSync } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import type { Play } from '../core/index.ts';
import { ERASED_A_SLICE } from '../player/index.ts';
import { markPostsAbout, type Post, type Subject } from '../posts/index.ts';
import { CALL_AFTER_STOP_MS } from './terms.ts';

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
  /** From when its lobby no longer waits for the host. */
  readonly anyoneStartsAt: number;
  /** When the bot was last known to be up. */
  readonly upAt: number | null;
  /** How long its clock stands in all. The last stop lasts until `resumesAt`. */
  readonly stoppedMs: number;
  readonly resumesAt: number;
  /** `stoppedMs` when the racers were last pinged. Null until they have been told of the start. */
  readonly calledMs: number | null;
}

/** The fields of a command on a race. */
export interface OnRace {
  readonly race: number;
}

const RACES = `SELECT id, deal_id AS dealId, venue_id AS venueId, guild_id AS guildId, instance_id AS instanceId, difficulty,
                      minutes, phase, starts_at AS startsAt, due_at AS dueAt, rematch_id AS rematchId,
                      anyone_starts_at AS anyoneStartsAt, up_at AS upAt, stopped_ms AS stoppedMs, resumes_at AS resumesAt,
                      called_ms AS calledMs
               FROM races`;

export function findRace(db: Db, id: number | null): Race | null {
  return query<Race>(db, `${RACES} WHERE id = ?`).get(id) ?? null;
}

export function latestRaceIn(db: Db, instanceId: string): Race | null {
  return query<Race>(db, `${RACES} WHERE instance_id = ? ORDER BY id DESC LIMIT 1`).get(instanceId) ?? null;
}

/** The last in the row of a race's rematches, or with none the race itself. A lobby that lapsed does not count. */
export function latestInSeries(db: Db, race: Race): Race {
  const sql = `WITH RECURSIVE series (id, next) AS (
                 SELECT id, rematch_id FROM races WHERE id = ?
                 UNION SELECT races.id, rematch_id FROM races JOIN series ON races.id = next WHERE phase <> 'lapsed')
               SELECT id FROM series WHERE next IS NULL OR next NOT IN (SELECT id FROM series)`;
  return findRace(db, scalar(db, sql, race.id)) ?? race;
}

/** The open races that have run out, were last up before `upSince`, owe a ping, or have a finish still to be placed. */
export function racesToSeeTo(db: Db, now: number, upSince: number): number[] {
  const sql = `SELECT id FROM races WHERE phase IN ('lobby', 'running') AND (
                 due_at <= ? OR up_at < ? OR called_ms IS NULL OR stopped_ms - called_ms >= ?
                 OR stopped_ms > 0 AND EXISTS (
                   SELECT 1 FROM racers WHERE race_id = races.id AND finish_ms IS NOT NULL AND rank IS NULL))`;
  return scalars(db, sql, now, upSince, CALL_AFTER_STOP_MS);
}

/** Leaves out the races that were last up before `upSince`, whose clocks have yet to be stopped. */
export function markRacesUp(db: Db, now: number, upSince: number): void {
  const open = "phase IN ('lobby', 'running') AND coalesce(up_at, @now) >= @upSince";
  if (scalar(db, `SELECT 1 FROM races WHERE ${open} LIMIT 1`, { now, upSince }) === null) return;
  withoutSync(db, () => query(db, `UPDATE races SET up_at = @now WHERE ${open}`).run({ now, upSince }));
}

export function runningRaces(db: Db): Race[] {
  return query<Race>(db, `${RACES} WHERE phase = 'running'`).all();
}

type NewRace = Pick<Race, 'dealId' | 'venueId' | 'guildId' | 'instanceId' | 'difficulty' | 'minutes' | 'dueAt'>;

/** Ids follow the clock, so that not even a restored backup gives an old button a new race. */
export function insertRace(db: Db, race: NewRace, now: number): number {
  const id = Math.max((scalar<number>(db, 'SELECT max(id) FROM races') ?? 0) + 1, now);
  query(
    db,
    `INSERT INTO races (id, deal_id, venue_id, guild_id, instance_id, difficulty, minutes, due_at, up_at)
     VALUES (@id, @dealId, @venueId, @guildId, @instanceId, @difficulty, @minutes, @dueAt, @now)`,
  ).run({ ...race, id, now });
  return id;
}

export function updateRace(db: Db, race: Race): void {
  const sql = `UPDATE races SET phase = @phase, starts_at = @startsAt, due_at = @dueAt, rematch_id = @rematchId,
                                anyone_starts_at = @anyoneStartsAt, up_at = @upAt, stopped_ms = @stoppedMs,
                                resumes_at = @resumesAt, called_ms = @calledMs
               WHERE id = @id`;
  query(db, sql).run(race);
}

/** Nobody saw its deal, and it counts for nobody. */
export function emptyLobby(db: Db, { id, dealId }: Race): void {
  query(db, 'DELETE FROM racers WHERE race_id = ?').run(id);
  query(db, 'DELETE FROM deals WHERE id = ?').run(dealId);
}

/** A slice of them. */
export function lobbiesLapsedBefore(db: Db, time: number): Race[] {
  return query<Race>(db, `${RACES} WHERE phase = 'lapsed' AND due_at < ? LIMIT ${ERASED_A_SLICE}`).all(time);
}

export function deleteRace(db: Db, { id }: Race): void {
  query(db, 'DELETE FROM races WHERE id = ?').run(id);
}

/** A race's message in its channel. Its key is the race. */
export const RACE_POST = 'race';

/** The message that pings its racers. Its key is the race too. */
export const RACE_CALL_POST = 'race call';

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

function markPostsOf(play: Play, raceIds: readonly number[]): Post[] {
  return markPostsAbout(play, [RACE_POST, RACE_CALL_POST], raceIds);
}

export function markRacesNaming(play: Play, playerId: string): Post[] {
  return markPostsOf(play, scalars(play.db, 'SELECT race_id FROM racers WHERE player_id = ?', playerId));
}

export function eraseSomeRaces(play: Play, playerId: string): Post[] | null {
  const sql = `SELECT race_id FROM racers CROSS JOIN races ON races.id = race_id
               WHERE player_id = ? AND phase IN ('ended', 'lapsed') LIMIT ${ERASED_A_SLICE}`;
  const raceIds = scalars<number>(play.db, sql, playerId);
  if (raceIds.length < ERASED_A_SLICE) return null;
  for (const id of raceIds) query(play.db, 'DELETE FROM racers WHERE race_id = ? AND player_id = ?').run(id, playerId);
  return markPostsOf(play, raceIds);
}
