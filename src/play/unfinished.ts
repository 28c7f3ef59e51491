import { loadPlayer } from '../store/players.ts';
import { setAsideGameIds } from '../store/set-aside.ts';
import { attemptAt, lateAttempt } from './access.ts';
import type { Play } from './context.ts';
import { today } from './daily-deal.ts';
import { findGame, type Game } from './game.ts';
import { racingGame } from './race/board.ts';

export const GAMES_KEPT = 10;

/** What the practice slot held before: unfinished games, the latest first, and then the last win, for its Share and Review. */
export function earlierGameIds({ db }: Play, playerId: string): number[] {
  const { shelvedGame } = loadPlayer(db, playerId);
  return [...setAsideGameIds(db, playerId), ...(shelvedGame === null ? [] : [shelvedGame])];
}

/** Every game that the player can turn to. */
export function gamesOnOffer(play: Play, playerId: string): Game[] {
  const { practiceGame } = loadPlayer(play.db, playerId);
  const practice = [practiceGame, ...earlierGameIds(play, playerId)].map((id) => findGame(play.db, id));
  const dailies = [attemptAt(play, playerId, today(play).day), lateAttempt(play, playerId)];
  return [racingGame(play, playerId), ...dailies, ...practice].filter((game) => game !== null);
}
