import type { Db } from '../../db/database.ts';
import { query, scalar, scalars } from '../../db/query.ts';
import type { Difficulty } from '../../rules/par.ts';
import type { ChannelPlace } from '../posts/index.ts';

/** The host has invited the guest. */
export type Seat = 'host' | 'guest';

/** With `unwon`, neither has won the deal. */
export type DuelResult = 'won' | 'lost' | 'drawn' | 'unwon';

/** Such a duel counts for nobody, and no longer says who was in it. */
export type Uncounted = 'declined' | 'withdrawn' | 'lapsed' | 'calledOff';

export interface Duellist {
  readonly seat: Seat;
  readonly playerId: string;
  /** Null until they have asked for their board. */
  readonly gameId: number | null;
  /** The moves on their board, until they finish or the time is up. */
  readonly line: string;
  readonly finish: 'won' | 'gaveUp' | null;
  /** Null while the duel is open. */
  readonly result: DuelResult | null;
}

export interface Duel extends ChannelPlace {
  readonly id: number;
  /** Null until it has been dealt, which is after the invitation. */
  readonly dealId: number | null;
  /** As it was asked for. */
  readonly difficulty: Difficulty | null;
  readonly phase: 'invited' | 'running' | 'ended' | Uncounted;
  /** When it runs out, or when it closed. */
  readonly dueAt: number;
  /** Kept only until the guest answers. */
  readonly guestName: string | null;
  /** The host first. One who has been forgotten is missing. */
  readonly duellists: readonly Duellist[];
}

/** The fields of a command on a duel. */
export interface OnDuel {
  readonly duel: number;
}

export const isOpen = ({ phase }: Pick<Duel, 'phase'>) => phase === 'invited' || phase === 'running';

const OPEN = "phase IN ('invited', 'running')";

export function findDuel(db: Db, id: number | null): Duel | null {
  const row = query<Omit<Duel, 'duellists'>>(
    db,
    `SELECT id, deal_id AS dealId, venue_id AS venueId, channel_id AS channelId, in_channel AS inChannel, difficulty,
            phase, due_at AS dueAt, guest_name AS guestName
     FROM duels WHERE id = ?`,
  ).get(id);
  if (!row) return null;
  const duellists = query<Duellist>(
    db,
    `SELECT seat, player_id AS playerId, game_id AS gameId, line, finish, result
     FROM duellists WHERE duel_id = ? ORDER BY seat DESC`,
  ).all(id);
  return { ...row, inChannel: Boolean(row.inChannel), duellists };
}

export function duelOfGame(db: Db, gameId: number): Duel | null {
  return findDuel(db, scalar(db, 'SELECT duel_id FROM duellists WHERE game_id = ?', gameId));
}

const UNCLOSED = 'SELECT duel_id FROM duellists WHERE player_id = ? AND result IS NULL ORDER BY duel_id';

export function hasUnclosedDuel(db: Db, playerId: string): boolean {
  return scalar(db, UNCLOSED, playerId) !== null;
}

/** The oldest first. Their time may be up. */
export function unclosedDuelsOf(db: Db, playerId: string): Duel[] {
  return scalars<number>(db, UNCLOSED, playerId).flatMap((id) => findDuel(db, id) ?? []);
}

export function duelsDueBy(db: Db, time: number, most = -1): number[] {
  return scalars(db, `SELECT id FROM duels WHERE ${OPEN} AND due_at <= ? LIMIT ?`, time, most);
}

export function dealsOpenAt(db: Db, time: number): number[] {
  return scalars(db, `SELECT deal_id FROM duels WHERE ${OPEN} AND due_at > ? AND deal_id IS NOT NULL`, time);
}

type NewDuel = Omit<Duel, 'id' | 'dealId' | 'phase' | 'duellists'> & Record<Seat, string>;

/** Ids follow the clock, so that not even a restored backup gives an old button a new duel. */
export function insertDuel(db: Db, duel: NewDuel, now: number): number {
  const id = Math.max((scalar<number>(db, 'SELECT max(id) FROM duels') ?? 0) + 1, now);
  const values = { ...duel, id, inChannel: Number(duel.inChannel) };
  query(
    db,
    `INSERT INTO duels (id, venue_id, channel_id, in_channel, difficulty, phase, due_at, guest_name)
     VALUES (@id, @venueId, @channelId, @inChannel, @difficulty, 'invited', @dueAt, @guestName)`,
  ).run(values);
  const seats = "INSERT INTO duellists (duel_id, seat, player_id) VALUES (@id, 'host', @host), (@id, 'guest', @guest)";
  query(db, seats).run(values);
  return id;
}

export function updateDuel(db: Db, duel: Duel): void {
  const sql =
    'UPDATE duels SET deal_id = @dealId, phase = @phase, due_at = @dueAt, guest_name = @guestName WHERE id = @id';
  query(db, sql).run(duel);
}

export function updateDuellist(db: Db, { id }: Duel, duellist: Duellist): void {
  const sql = `UPDATE duellists SET game_id = @gameId, line = @line, finish = @finish, result = @result
               WHERE duel_id = @id AND seat = @seat`;
  query(db, sql).run({ ...duellist, id });
}

/** Its deal stays only for a game that has been opened on it. */
export function emptyDuel(db: Db, duel: Duel): void {
  query(db, 'DELETE FROM duellists WHERE duel_id = @id').run(duel);
  query(db, 'DELETE FROM deals WHERE id = @dealId AND NOT EXISTS (SELECT 1 FROM games WHERE deal_id = @dealId)').run(
    duel,
  );
}

/** Returns whether there may be more. */
export function deleteUncountedBefore(db: Db, time: number, most: number): boolean {
  const sql = `DELETE FROM duels WHERE id IN (
    SELECT id FROM duels WHERE phase IN ('declined', 'withdrawn', 'lapsed', 'calledOff') AND due_at < ? LIMIT ?)`;
  return query(db, sql).run(time, most).changes === most;
}

export type Tally = Record<DuelResult, number>;

function tally(db: Db, from: string, values: object): Tally {
  const counts = query<[DuelResult, number]>(db, `SELECT own.result, count(*) ${from} GROUP BY own.result`);
  return { won: 0, lost: 0, drawn: 0, unwon: 0, ...Object.fromEntries(counts.raw().all(values)) };
}

const OWN_RESULTS = 'own.player_id = @playerId AND own.result IS NOT NULL';

export function tallyOf(db: Db, playerId: string): Tally {
  return tally(db, `FROM duellists AS own WHERE ${OWN_RESULTS}`, { playerId });
}

/** A pair has one duel at a time, so those with lower ids had ended by then. */
export function tallyBefore(db: Db, duelId: number, playerId: string, rivalId: string): Tally {
  const from = `FROM duellists AS own CROSS JOIN duellists AS rival USING (duel_id)
                WHERE ${OWN_RESULTS} AND own.duel_id < @duelId AND +rival.player_id = @rivalId`;
  return tally(db, from, { duelId, playerId, rivalId });
}
