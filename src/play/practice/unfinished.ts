import type { Db } from '../../db/database.ts';
import { query, scalars } from '../../db/query.ts';
import type { Play } from '../core/context.ts';
import { today } from '../daily/deal.ts';
import { attemptAt, lateAttempt } from '../game/access.ts';
import { findGame, type Game, isGameWon } from '../game/game.ts';
import { kindOf } from '../game/kind.ts';
import { loadPlayer, setPracticeGame } from '../player/players.ts';
import { racingGame } from '../race/board.ts';

export const GAMES_KEPT = 10;

/** What the practice slot held before: unfinished games, the latest first, and then the last win, for its Share and Review. */
export function earlierGameIds({ db }: Play, playerId: string): number[] {
  const { shelvedGame } = loadPlayer(db, playerId);
  return [...setAsideGameIds(db, playerId), ...(shelvedGame === null ? [] : [shelvedGame])];
}

/** Files a game that has changed since it left the practice slot, as unfinished or as the last win. */
export function keepOnOffer({ db }: Play, game: Game): void {
  const { id, playerId } = game;
  const { practiceGame, shelvedGame } = loadPlayer(db, playerId);
  if (kindOf(game).slot !== 'practice' || practiceGame === null || practiceGame === id) return;
  if (isGameWon(game)) {
    removeSetAside(db, id);
    setPracticeGame(db, playerId, practiceGame, id);
  } else {
    addSetAside(db, playerId, id, GAMES_KEPT);
    if (shelvedGame === id) setPracticeGame(db, playerId, practiceGame, null);
  }
}

/** Every game that the player can turn to. */
export function gamesOnOffer(play: Play, playerId: string): Game[] {
  const { practiceGame } = loadPlayer(play.db, playerId);
  const practice = [practiceGame, ...earlierGameIds(play, playerId)].map((id) => findGame(play.db, id));
  const dailies = [attemptAt(play, playerId, today(play).day), lateAttempt(play, playerId)];
  return [racingGame(play, playerId), ...dailies, ...practice].filter((game) => game !== null);
}

const NEWEST_FIRST = 'SELECT game_id FROM set_aside WHERE player_id = @playerId ORDER BY turn DESC';

/** The one set aside last comes first. */
export function setAsideGameIds(db: Db, playerId: string): number[] {
  return scalars(db, NEWEST_FIRST, { playerId });
}

/** Only the newest `kept` stay on offer. */
export function addSetAside(db: Db, playerId: string, gameId: number, kept: number): void {
  query(
    db,
    `INSERT OR REPLACE INTO set_aside (game_id, player_id, turn)
     SELECT @gameId, @playerId, 1 + coalesce(max(turn), 0) FROM set_aside WHERE player_id = @playerId`,
  ).run({ playerId, gameId });
  query(db, `DELETE FROM set_aside WHERE game_id IN (${NEWEST_FIRST} LIMIT -1 OFFSET @kept)`).run({ playerId, kept });
}

export function removeSetAside(db: Db, gameId: number): void {
  query(db, 'DELETE FROM set_aside WHERE game_id = ?').run(gameId);
}
