import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';

export interface Racer {
  readonly seat: number;
  readonly raceId: number;
  readonly playerId: string;
  /** Null until they have asked for their board. */
  readonly gameId: number | null;
  /** False once they have finished or given up, and once the race is over. */
  readonly isRacing: boolean;
  /** The last of their game's that was counted. */
  readonly revision: number;
  readonly moves: number;
  readonly cardsHome: number;
  readonly usedTable: boolean;
  readonly gaveUp: boolean;
  /** From the start. */
  readonly finishMs: number | null;
  /** The line that they finished with. */
  readonly line: string | null;
  /** Set as they finish or, for the others, at the end. */
  readonly rank: number | null;
}

export type Progress = readonly (readonly [ms: number, cardsHome: number])[];

type Flag = 'isRacing' | 'usedTable' | 'gaveUp';
type RacerRow = Omit<Racer, Flag> & Record<Flag, number>;

function racersWhere(db: Db, condition: string, ...parameters: unknown[]): Racer[] {
  const sql = `SELECT seat, race_id AS raceId, player_id AS playerId, game_id AS gameId, is_racing AS isRacing, revision,
                      moves, cards_home AS cardsHome, used_table AS usedTable, gave_up AS gaveUp, finish_ms AS finishMs,
                      line, rank
               FROM racers WHERE ${condition}`;
  return query<RacerRow>(db, sql)
    .all(...parameters)
    .map((row) => ({ ...row, isRacing: row.isRacing > 0, usedTable: row.usedTable > 0, gaveUp: row.gaveUp > 0 }));
}

/** In the order that they joined. */
export function racersIn(db: Db, raceId: number): Racer[] {
  return racersWhere(db, 'race_id = ? ORDER BY seat', raceId);
}

export function findRacer(db: Db, raceId: number, playerId: string): Racer | null {
  return racersWhere(db, 'race_id = ? AND player_id = ?', raceId, playerId)[0] ?? null;
}

export function racerPlaying(db: Db, gameId: number | null): Racer | null {
  return racersWhere(db, 'game_id = ?', gameId)[0] ?? null;
}

/** The player's place in the race that they joined last, which is the only one that they can still be racing in. */
export function latestRacer(db: Db, playerId: string): Racer | null {
  return racersWhere(db, 'player_id = ? ORDER BY seat DESC LIMIT 1', playerId)[0] ?? null;
}

export function insertRacer(db: Db, raceId: number, playerId: string): void {
  query(db, 'INSERT INTO racers (race_id, player_id) VALUES (?, ?)').run(raceId, playerId);
}

export function updateRacer(db: Db, racer: Racer): void {
  const { isRacing, usedTable, gaveUp } = racer;
  query(
    db,
    `UPDATE racers SET game_id = @gameId, is_racing = @isRacing, revision = @revision, moves = @moves,
                       cards_home = @cardsHome, used_table = @usedTable, gave_up = @gaveUp, finish_ms = @finishMs,
                       line = @line, rank = @rank
     WHERE seat = @seat`,
  ).run({ ...racer, isRacing: Number(isRacing), usedTable: Number(usedTable), gaveUp: Number(gaveUp) });
}

export function deleteRacer(db: Db, { seat }: Racer): void {
  query(db, 'DELETE FROM racers WHERE seat = ?').run(seat);
}

export function progressOf(db: Db, { seat }: Racer): Progress {
  return JSON.parse(scalar(db, 'SELECT progress FROM racers WHERE seat = ?', seat) ?? '[]');
}

export function saveProgress(db: Db, { seat }: Racer, progress: Progress): void {
  query(db, 'UPDATE racers SET progress = ? WHERE seat = ?').run(JSON.stringify(progress), seat);
}

export interface RaceRecord {
  readonly races: number;
  readonly wins: number;
}

/** A race counts for a player once their rank in it is final. */
export function raceRecord(db: Db, playerId: string): RaceRecord {
  const sql = `SELECT count(*) AS races, count(*) FILTER (WHERE rank = 1 AND finish_ms IS NOT NULL) AS wins
               FROM racers WHERE player_id = ? AND rank IS NOT NULL`;
  return query<RaceRecord>(db, sql).get(playerId) ?? { races: 0, wins: 0 };
}

export type Ranked = Racer & { readonly rank: number };

/** Finishers in the order that they finished, and then the rest by cards home. Equal counts share a rank. */
export function ranked(racers: readonly Racer[]): Ranked[] {
  const lastFinisher = Math.max(0, ...racers.map(({ rank }) => rank ?? 0));
  const ahead = ({ cardsHome }: Racer) => racers.filter((other) => other.rank === null && other.cardsHome > cardsHome);
  return racers
    .map((racer) => ({ ...racer, rank: racer.rank ?? lastFinisher + 1 + ahead(racer).length }))
    .sort((one, other) => one.rank - other.rank);
}

/** The first to finish. There is none if nobody did, or if they have been forgotten. */
export function winnerOf<Row extends Racer>(racers: readonly Row[]): Row | null {
  return racers.find(({ rank, finishMs }) => rank === 1 && finishMs !== null) ?? null;
}
