import type { StatsScene } from '../render/scene.ts';
import { type Difficulty, starsFor } from '../rules/par.ts';
import { isStandard, type Ruleset, rulesetName } from '../rules/ruleset.ts';
import { openedDays } from '../store/dailies.ts';
import { type DealRecord, dailyGameId, dealRecords } from '../store/games.ts';
import { loadPlayer } from '../store/players.ts';
import { daysWon } from '../store/results.ts';
import type { Play } from './context.ts';
import { today } from './daily-deal.ts';
import { isAtStake } from './daily-phase.ts';
import { addDays, mondayOf } from './day.ts';
import { daysOnShow } from './standings.ts';
import { type Streaks, streaksOf } from './streaks.ts';

const CALENDAR_WEEKS = 12;

/** Each deal counts once, with its best win, however often it was played. */
export interface Tally {
  readonly ruleset: Ruleset;
  /** Won or left behind. A first try that is still going is not a loss yet. */
  readonly games: number;
  readonly wins: number;
  readonly assistedWins: number;
  readonly stars: number;
  /** The mean of moves less par; null with no wins. */
  readonly overPar: number | null;
}

export interface Stats extends Streaks {
  /** Null until a standard game has ended. */
  readonly standard: Tally | null;
  readonly harder: readonly Tally[];
  readonly inProgress: number;
  readonly stars: StatsScene['stars'];
  readonly calendar: StatsScene['calendar'];
}

function winsOf(records: readonly DealRecord[]) {
  return records.flatMap((record) => {
    const moves = record.fewestUnassisted ?? record.fewestMoves;
    return moves === null ? [] : [{ ...record, moves, stars: starsFor(moves, record.par) }];
  });
}

function tally(records: readonly DealRecord[]): Tally {
  const wins = winsOf(records);
  const { cells, variant } = records[0];
  return {
    ruleset: { cells, variant },
    games: records.length,
    wins: wins.length,
    assistedWins: wins.filter((win) => win.fewestUnassisted === null).length,
    stars: wins.reduce((sum, win) => sum + win.stars, 0),
    overPar: wins.length === 0 ? null : wins.reduce((sum, win) => sum + win.moves - win.par, 0) / wins.length,
  };
}

function calendarOf(play: Play, playerId: string): StatsScene['calendar'] {
  const last = today(play).day;
  const won = new Set(daysWon(play.db, playerId));
  const [firstWin] = won;
  const opened = new Set(openedDays(play.db, play.now()));
  const calendar: StatsScene['calendar'][number][] = [];
  for (let day = addDays(mondayOf(last), -7 * (CALENDAR_WEEKS - 1)); day <= last; day = addDays(day, 1)) {
    const missed = firstWin !== undefined && day > firstWin && opened.has(day) && !isAtStake(play, playerId, day);
    calendar.push({ day, mark: won.has(day) ? 'crown' : missed ? 'missed' : 'none' });
  }
  return calendar;
}

export function statsOf(play: Play, playerId: string): Stats {
  const live = daysOnShow(play)
    .filter((day) => isAtStake(play, playerId, day))
    .map((day) => dailyGameId(play.db, playerId, day))
    .concat(loadPlayer(play.db, playerId).practiceGame);
  const all = dealRecords(play.db, playerId);
  const ended = all.filter(
    (record) => record.fewestMoves !== null || record.games > 1 || !live.includes(record.lastGame),
  );
  const tallies = [...new Set(ended.map(rulesetName))]
    .sort()
    .map((name) => tally(ended.filter((record) => rulesetName(record) === name)));
  const wins = winsOf(ended);
  const starsAt = (difficulty: Difficulty) => {
    const count = (stars: number) => wins.filter((win) => win.difficulty === difficulty && win.stars === stars).length;
    return [count(1), count(2), count(3)] as const;
  };
  return {
    ...streaksOf(play, playerId),
    standard: tallies.find(({ ruleset }) => isStandard(ruleset)) ?? null,
    harder: tallies.filter(({ ruleset }) => !isStandard(ruleset)),
    inProgress: all.length - ended.length,
    stars: { easy: starsAt('easy'), medium: starsAt('medium'), hard: starsAt('hard') },
    calendar: calendarOf(play, playerId),
  };
}
