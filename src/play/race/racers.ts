import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { MEDAL_PLACES } from './terms.ts';

export interface Racer {
  readonly seat: number;
  readonly raceId: number;
  readonly playerId: string;
  /** In a lobby, the Activity from which they joined it. */
  readonly instanceId: string | null;
  /** The race has started, and they have opened no game since. */
  readonly awaitsBoard: boolean;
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
  /** Added to their time, for moves made while the race's clock stood. */
  readonly extraMs: number;
  /** Their time. */
  readonly finishMs: number | null;
  /** The line that they finished with. */
  readonly line: string | null;
  /** Set once nobody can beat their finish or, for the others, at the end. */
  readonly rank: number | null;
}

export type Progress = readonly (readonly [ms: number, cardsHome: number])[];

type Flag = 'isRacing' | 'usedTable' | 'gaveUp' | 'awaitsBoard';
type RacerRow = Omit<Racer, Flag> & Record<Flag, number>;

function racersWhere(db: Db, condition: string, ...parameters: unknown[]): Racer[] {
  const sql = `SELECT seat, race_id AS raceId, player_id AS playerId, game_id AS gameId, is_racing AS isRacing, revision,
                      moves, cards_home AS cardsHome, used_table AS usedTable, gave_up AS gaveUp, finish_ms AS finishMs,
                      line, rank, instance_id AS instanceId, awaits_board AS awaitsBoard, extra_ms AS extraMs
               FROM racers WHERE ${condition}`;
  return query<RacerRow>(db, sql)
    .all(...parameters)
    .map((row) => ({
      ...row,
      isRacing: row.isRacing > 0,
      usedTable: row.usedTable > 0,
      gaveUp: row.gaveUp > 0,
      awaitsBoard: row.awaitsBoard > 0,
    }));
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

export function racerAwaitingBoard(db: Db, playerId: string): Racer | null {
  return racersWhere(db, 'player_id = ? AND awaits_board', playerId)[0] ?? null;
}

export function insertRacer(db: Db, raceId: number, playerId: string, instanceId: string | null): void {
  query(db, 'INSERT INTO racers (race_id, player_id, instance_id) VALUES (?, ?, ?)').run(raceId, playerId, instanceId);
}

export function updateRacer(db: Db, racer: Racer): void {
  const { isRacing, usedTable, gaveUp, awaitsBoard } = racer;
  query(
    db,
    `UPDATE racers SET game_id = @gameId, is_racing = @isRacing, revision = @revision, moves = @moves,
                       cards_home = @cardsHome, used_table = @usedTable, gave_up = @gaveUp, finish_ms = @finishMs,
                       line = @line, rank = @rank, instance_id = @instanceId, awaits_board = @awaitsBoard,
                       extra_ms = @extraMs
     WHERE seat = @seat`,
  ).run({
    ...racer,
    isRacing: Number(isRacing),
    usedTable: Number(usedTable),
    gaveUp: Number(gaveUp),
    awaitsBoard: Number(awaitsBoard),
  });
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

interface RaceRecord {
  readonly races: number;
  readonly wins: number;
}

/** A race counts for a player once their rank in it is final. */
export function raceRecord(db: Db, playerId: string): RaceRecord {
  const sql = `SELECT count(*) AS races, count(*) FILTER (WHERE rank = 1 AND finish_ms IS NOT NULL) AS wins
               FROM racers WHERE player_id = ? AND rank IS NOT NULL`;
  return query<RaceRecord>(db, sql).get(playerId) ?? { races: 0, wins: 0 };
}

/** Until `isPlaced`, the rank is only how things stand. */
export type Ranked = Racer & { readonly rank: number; readonly isPlaced: boolean };

function isAhead(one: Racer, other: Racer): boolean {
  if (one.finishMs === null || other.finishMs === null) return one.cardsHome > other.cardsHome;
  return one.finishMs < other.finishMs;
}

/** Finishers by their time, and then the rest by cards home. Equal counts share a rank. */
export function ranked(racers: readonly Racer[]): Ranked[] {
  const lastPlaced = Math.max(0, ...racers.map(({ rank }) => rank ?? 0));
  const ahead = (racer: Racer) => racers.filter((other) => other.rank === null && isAhead(other, racer));
  return racers
    .map((racer) => ({
      ...racer,
      isPlaced: racer.rank !== null,
      rank: racer.rank ?? lastPlaced + 1 + ahead(racer).length,
    }))
    .sort((one, other) => one.rank - other.rank || Number(one.gaveUp) - Number(other.gaveUp));
}

export function hasMedal({ isPlaced, rank, gaveUp, cardsHome }: Ranked): boolean {
  return isPlaced && rank <= MEDAL_PLACES && !gaveUp && cardsHome > 0;
}

export function finishedFirst({ rank, finishMs }: Racer): boolean {
  return rank === 1 && finishMs !== null;
}

/** There is none if nobody finished, or if the first to do so has been forgotten. */
export function winnerOf<Row extends Ranked>(racers: readonly Row[]): Row | null {
  return racers.find((racer) => racer.isPlaced && finishedFirst(racer)) ?? null;
}
