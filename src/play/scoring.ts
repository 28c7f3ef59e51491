import { starsFor } from '../rules/par.ts';
import type { Db } from '../store/database.ts';
import type { SavedGame, Win } from '../store/games.ts';
import { addEntry, type DailyResult, findResult, guildsEntered, saveResult } from '../store/results.ts';
import { markDailyPosts } from '../store/stale-posts.ts';
import { addToScore, latePeriod } from '../store/standings.ts';
import type { Play } from './context.ts';
import { phaseOf } from './daily-phase.ts';
import { mondayOf } from './day.ts';
import { isBetterWin } from './game.ts';

export const POINTS_RULE =
  'A daily win scores 2 points, 1 more for each star, and 1 more for par or better. With hints it scores 1.';

function pointsFor({ moves, assisted }: Win, par: number): number {
  return assisted ? 1 : 2 + starsFor(moves, par) + (moves <= par ? 1 : 0);
}

/** More than any game's moves, so every win with hints ranks below every win without. */
const HINT_PENALTY = 1_000_000;

function dayScore({ moves, assisted }: Win): number {
  return -moves - (assisted ? HINT_PENALTY : 0);
}

/** The names under which the standings of a day's week, month and all time are stored. */
export function periodsOf(day: string): { week: string; month: string; all: string } {
  return { week: `week ${mondayOf(day)}`, month: `month ${day.slice(0, 7)}`, all: 'all' };
}

type Attempt = Pick<SavedGame, 'playerId' | 'deal'>;

/** Adds to a server's tables what `win` gains over the result that they had. */
function credit(db: Db, guildId: string, day: string, { playerId, deal }: Attempt, win: Win, had: Win | null): void {
  const gain = (score: (of: Win) => number) => ({
    playerId,
    score: score(win) - (had ? score(had) : 0),
    wins: had ? 0 : 1,
  });
  addToScore(db, { guildId, period: day }, gain(dayScore));
  const points = gain((of) => pointsFor(of, deal.par ?? of.moves));
  for (const period of Object.values(periodsOf(day))) addToScore(db, { guildId, period }, points);
}

/** Opening the daily in a server enters it there, with any result that the player has already. */
export function enterDaily(play: Play, guildId: string, day: string, attempt: Attempt): void {
  if (phaseOf(play, day) !== 'open' || !addEntry(play.db, guildId, day, attempt.playerId)) return;
  const result = findResult(play.db, attempt.playerId, day);
  if (!result) return;
  credit(play.db, guildId, day, attempt, result, null);
  markDailyPosts(play.db, guildId, day);
}

/** The best result stands. Ranks freeze at the close, after which only a first win counts, for its crown. */
export function recordDailyWin(play: Play, day: string, attempt: Attempt, result: DailyResult): void {
  const { db } = play;
  const { playerId } = attempt;
  const had = findResult(db, playerId, day);
  const ranked = phaseOf(play, day) === 'open';
  if (ranked ? !isBetterWin(result, had) : had !== null) return;
  saveResult(db, playerId, day, result);
  for (const guildId of guildsEntered(db, playerId, day)) {
    if (ranked) credit(db, guildId, day, attempt, result, had);
    else addToScore(db, { guildId, period: latePeriod(day) }, { playerId, score: dayScore(result), wins: 1 });
    markDailyPosts(db, guildId, day);
  }
}
