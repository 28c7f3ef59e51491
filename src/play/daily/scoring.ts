import type { Db } from '../../db/database.ts';
import { starsFor } from '../../rules/par.ts';
import type { Play } from '../core/index.ts';
import { isBetterWin, type SavedGame, type Win } from '../game/index.ts';
import { takeMark } from '../player/index.ts';
import { phaseOf } from './phase.ts';
import { markDailyPosts } from './posts.ts';
import { addEntry, type DailyResult, findResult, guildsEntered, saveResult } from './results.ts';
import { addToScore, latePeriod } from './scores.ts';
import { oweBonuses } from './season/bonus.ts';
import { periodsOf } from './season/periods.ts';
import { isWinStruck, type ResultKey, relist, saveRuling, strikeMark } from './season/rulings.ts';

function pointsFor({ moves, assisted }: Win, par: number): number {
  return assisted ? 1 : 2 + starsFor(moves, par) + (moves <= par ? 1 : 0);
}

/** More than any game's moves, so every win with hints ranks below every win without. */
const HINT_PENALTY = 1_000_000;

function dayScore({ moves, assisted }: Win): number {
  return -moves - (assisted ? HINT_PENALTY : 0);
}

type Attempt = Pick<SavedGame, 'playerId' | 'deal'>;

/** Adds to a server's tables what `win` gains over the result that they had. With no `win`, that result is taken out. */
export function credit(db: Db, key: ResultKey, par: number | null, win: Win | null, had: Win | null): void {
  const { guildId, day, playerId } = key;
  const gain = (figure: (of: Win) => number) => (win ? figure(win) : 0) - (had ? figure(had) : 0);
  const wins = gain(() => 1);
  addToScore(db, { guildId, period: day }, { playerId, wins, score: gain(dayScore), overPar: 0 });
  const score = gain((of) => pointsFor(of, par ?? of.moves));
  const overPar = gain(({ moves }) => moves - (par ?? moves));
  for (const period of Object.values(periodsOf(day)))
    addToScore(db, { guildId, period }, { playerId, score, wins, overPar });
}

/** A struck result keeps its player out of that day's standings, however they improve on it. */
function rank(db: Db, guildId: string, day: string, { playerId, deal }: Attempt, win: Win, had: Win | null): void {
  const key = { guildId, day, playerId };
  if (takeMark(db, strikeMark(db, key))) saveRuling(db, key, { ruling: 'struck', by: null, at: null });
  if (isWinStruck({ db }, key)) return;
  credit(db, key, deal.par, win, had);
  oweBonuses(db, guildId, day);
}

/** Opening the daily in a server enters it there, with any result that the player has already. */
export function enterDaily(play: Play, guildId: string, day: string, attempt: Attempt): void {
  if (phaseOf(play, day) !== 'open' || !addEntry(play.db, guildId, day, attempt.playerId)) return;
  const result = findResult(play.db, attempt.playerId, day);
  if (result) {
    rank(play.db, guildId, day, attempt, result, null);
    relist(play.db, attempt.playerId, day);
  }
  markDailyPosts(play, guildId, day);
}

/**
 * The best result stands. Ranks freeze at the close, after which only a first win counts, for its crown.
 * Returns whether this one became the player's result.
 */
export function recordDailyWin(play: Play, day: string, attempt: Attempt, result: DailyResult): boolean {
  const { db } = play;
  const { playerId } = attempt;
  const had = findResult(db, playerId, day);
  const ranked = phaseOf(play, day) === 'open';
  if (ranked ? !isBetterWin(result, had) : had !== null) return false;
  saveResult(db, playerId, day, result, !ranked);
  for (const guildId of guildsEntered(db, playerId, day)) {
    if (ranked) rank(db, guildId, day, attempt, result, had);
    else
      addToScore(db, { guildId, period: latePeriod(day) }, { playerId, score: dayScore(result), wins: 1, overPar: 0 });
    markDailyPosts(play, guildId, day);
  }
  return true;
}
