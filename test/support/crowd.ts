import { enterDaily, recordDailyWin } from '../../src/play/daily/scoring.ts';
import { createPlay } from '../../src/play/index.ts';
import { ensurePlayer } from '../../src/play/player/players.ts';

/** `play` on a club's database and clock, beside the bot's own. */
export function playOf({ db, now }) {
  return createPlay({ db, now, workers: null, random: null, dailyTimezone: 'UTC', dailySeed: '' });
}

/** Scores wins of the open daily for many players with the longest of ids, without playing each game out. */
export function crowdWins(club, count: number, movesOf: (index: number) => number, assisted = false): void {
  const play = playOf(club);
  const { day, deal } = club.daily();
  for (let index = 0; index < count; index++) {
    const attempt = { playerId: String(18_000_000_000_000_000_000n + BigInt(index)), deal };
    ensurePlayer(club.db, attempt.playerId);
    enterDaily(play, club.server.id, day, attempt);
    recordDailyWin(play, day, attempt, { moves: movesOf(index), assisted, ms: 23 * 3_600_000, line: deal.solution });
  }
}
