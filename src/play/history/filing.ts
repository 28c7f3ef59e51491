// A game can end with no move, as when its day closes. So each one that is opened is noted as unfiled, and is given its
// place when its player's history is next read, or else a day later.

import { HOUR_MS } from '../../dates/day.ts';
import { query, scalar, withoutSync } from '../../db/query.ts';
import { isDeadEnd } from '../../rules/dead-end.ts';
import { endOf } from '../../rules/line.ts';
import { giveWay, type Play, unlessDiskIsFull } from '../core/index.ts';
import { findSavedGame, type GameResult, keptLine, kindOf, replay, type SavedGame } from '../game/index.ts';
import { loadPlayer } from '../player/index.ts';

const SWEEP_AFTER_MS = 24 * HOUR_MS;
/** Time for moves that were made offline to arrive. */
const KEEP_UNPLAYED_MS = 7 * 24 * HOUR_MS;
/** A slice ends after this many games, or once their lines have this many characters, as each may be played out. */
const SLICE = { games: 20, characters: 6000 };
/** Each minute. Only an upgrade leaves more. */
const MOST_SWEPT = 10_000;

interface Unfiled {
  readonly id: number;
  readonly leftAt: number | null;
}

export function noteUnfiled({ db, now }: Play, { id, playerId }: SavedGame): void {
  const sql = `INSERT INTO unfiled (game_id, player_id, due_at) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL`;
  query(db, sql).run(id, playerId, now() + SWEEP_AFTER_MS);
}

/** Null while it is in hand. A game that was left at a dead end is lost. */
export function resultInHistory(play: Play, game: SavedGame): GameResult | null {
  const result = kindOf(play, game).history.resultOf(play, game);
  if (result !== 'givenUp' || game.moves === '') return result;
  const { start } = game.deal;
  return isDeadEnd(endOf(start, replay(start, keptLine(play, game)))) ? 'lost' : result;
}

export const endedAt = ({ wonAt, updatedAt }: SavedGame) => wonAt ?? updatedAt;

/** Only a first win without help shows how well the player does on a deal that is new to them. */
function overParOf({ db }: Play, { id, playerId, deal, best }: SavedGame): number | null {
  if (!best || best.assisted || deal.par === null) return null;
  const earlier = 'SELECT 1 FROM games WHERE player_id = ? AND deal_id = ? AND best_moves IS NOT NULL AND id < ?';
  return scalar(db, earlier, playerId, deal.id, id) ? null : best.moves - deal.par;
}

function enter(play: Play, game: SavedGame, result: GameResult): void {
  const { id, playerId } = game;
  const { history, inStatistics } = kindOf(play, game);
  const [ms, overPar] = inStatistics ? [game.firstWinMs, overParOf(play, game)] : [];
  query(
    play.db,
    'REPLACE INTO history (player_id, at, game_id, family, result, ms, over_par) VALUES (?, ?, ?, ?, ?, ?, ?)',
  ).run(playerId, endedAt(game), id, history.family, result, ms, overPar);
  query(play.db, 'DELETE FROM unfiled WHERE game_id = ?').run(id);
}

/** An imported board goes with its last game, unless it is the record of some help. */
function deleteGame({ db }: Play, { id, deal }: SavedGame): void {
  query(db, 'DELETE FROM games WHERE id = ?').run(id);
  const unused = ['games', 'help_seen'].map((table) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE deal_id = deals.id)`);
  query(db, `DELETE FROM deals WHERE id = ? AND imported_by IS NOT NULL AND ${unused.join(' AND ')}`).run(deal.id);
}

/** For a game that is in hand, or was left with no moves at `leftAt`. */
function lookAgainLater({ db, now }: Play, { id }: SavedGame, leftAt: number | null): void {
  query(db, 'DELETE FROM history WHERE game_id = ?').run(id);
  query(
    db,
    `UPDATE unfiled SET due_at = @dueAt, left_at = @leftAt
     WHERE game_id = @id AND (due_at <= @now OR left_at IS NOT @leftAt)`,
  ).run({ id, now: now(), leftAt, dueAt: leftAt === null ? now() + SWEEP_AFTER_MS : leftAt + KEEP_UNPLAYED_MS });
}

function file(play: Play, game: SavedGame, unfiled: Unfiled): void {
  const result = resultInHistory(play, game);
  const isUnplayed = result === 'givenUp' && game.moves === '';
  const isLeft = isUnplayed && loadPlayer(play.db, game.playerId).currentGame !== game.id;
  const leftAt = isLeft ? (unfiled.leftAt ?? play.now()) : null;
  if (result !== null && !isUnplayed) enter(play, game, result);
  else if (leftAt !== null && play.now() - leftAt >= KEEP_UNPLAYED_MS) deleteGame(play, game);
  else lookAgainLater(play, game, leftAt);
}

/** Files the first of these, and returns the last one filed. */
function fileSlice(play: Play, slice: readonly Unfiled[]): Unfiled {
  return withoutSync(play.db, () => {
    let characters = 0;
    for (const unfiled of slice) {
      const game = findSavedGame(play.db, unfiled.id);
      if (game) file(play, game, unfiled);
      characters += game?.best ? 0 : (game?.moves.length ?? 0);
      if (characters >= SLICE.characters) return unfiled;
    }
    return slice[slice.length - 1];
  });
}

const UNFILED = 'SELECT game_id AS id, left_at AS leftAt FROM unfiled';

/** Brings a player's history up to date. The work is charged to `askerId`. */
export async function fileGamesOf(play: Play, playerId: string, askerId = playerId): Promise<void> {
  const sql = `${UNFILED} WHERE player_id = ? AND game_id > ? AND left_at IS NULL ORDER BY game_id LIMIT ${SLICE.games}`;
  for (let after = 0; ; await giveWay(play, askerId)) {
    const slice = query<Unfiled>(play.db, sql).all(playerId, after);
    const before = after;
    if (slice.length > 0)
      unlessDiskIsFull(() => {
        after = fileSlice(play, slice).id;
      });
    if (after === before || (slice.length < SLICE.games && after === slice[slice.length - 1].id)) return;
  }
}

export async function fileDueGames(play: Play): Promise<void> {
  const sql = `${UNFILED} WHERE due_at <= ? ORDER BY due_at LIMIT ${SLICE.games}`;
  for (let swept = 0; swept < MOST_SWEPT; swept += SLICE.games) {
    const slice = query<Unfiled>(play.db, sql).all(play.now());
    if (slice.length === 0) return;
    fileSlice(play, slice);
    await giveWay(play);
  }
}
