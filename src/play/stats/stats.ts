import { addDays, mondayOf } from '../../dates/day.ts';
import { formatRuleset } from '../../notation/format-board.ts';
import type { StatsScene } from '../../render/scene.ts';
import type { Difficulty } from '../../rules/par.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import type { Play } from '../core/index.ts';
import { dailyGameId, daysOnShow, isAtStake, markedDays, type Streaks, streaksOf, today } from '../daily/index.ts';
import { type ContestRecord, type DealCount, dealCounts, kindsThat, lessUndecided } from '../game/index.ts';
import { type Times, timesOf, trendOf } from '../history/index.ts';
import { practiceGameId } from '../player/index.ts';
import { type Run, runOf, setAsideGameIds } from '../practice/index.ts';
import { type PuzzleStats, puzzleStats } from '../puzzle/index.ts';

const CALENDAR_WEEKS = 12;

/** Each deal counts once, with its best win, however often it was played. */
export interface Tally {
  readonly ruleset: Ruleset;
  /** Won or left behind. A deal that can still be resumed is not a loss yet. */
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
  readonly run: Run;
  readonly times: Times | null;
  readonly trend: StatsScene['trend'];
  readonly contests: readonly ContestRecord[];
  readonly puzzles: PuzzleStats | null;
  readonly stars: StatsScene['stars'];
  readonly calendar: StatsScene['calendar'];
}

function dealsIn(counts: readonly DealCount[]): number {
  return counts.reduce((sum, { deals }) => sum + deals, 0);
}

function tally(counts: readonly DealCount[]): Tally {
  const won = counts.filter(({ stars }) => stars > 0);
  const wins = dealsIn(won);
  const { cells, variant } = counts[0];
  return {
    ruleset: { cells, variant },
    games: dealsIn(counts),
    wins,
    assistedWins: dealsIn(won.filter(({ assisted }) => assisted)),
    stars: won.reduce((sum, { stars, deals }) => sum + stars * deals, 0),
    overPar: wins === 0 ? null : won.reduce((sum, { overPar }) => sum + overPar, 0) / wins,
  };
}

/** Times and the trend are of the games that have been filed. */
export function statsOf(play: Play, playerId: string): Stats {
  const live = daysOnShow(play)
    .filter((day) => isAtStake(play, playerId, day))
    .map((day) => dailyGameId(play.db, playerId, day))
    .concat(practiceGameId(play.db, playerId), setAsideGameIds(play.db, playerId));
  const going = lessUndecided(play.db, live, kindsThat(play, 'inStatistics'));
  const ended = [...dealCounts(play.db, playerId), ...going];
  const tallies = [...new Set(ended.map((count) => formatRuleset(count)))]
    .sort()
    .map((name) => tally(ended.filter((count) => formatRuleset(count) === name)))
    .filter(({ games }) => games > 0);
  const starsAt = (difficulty: Difficulty) => {
    const wins = (stars: number) =>
      dealsIn(ended.filter((count) => count.difficulty === difficulty && count.stars === stars));
    return [wins(1), wins(2), wins(3)] as const;
  };
  return {
    ...streaksOf(play, playerId),
    standard: tallies.find(({ ruleset }) => isStandard(ruleset)) ?? null,
    harder: tallies.filter(({ ruleset }) => !isStandard(ruleset)),
    inProgress: going.length,
    run: runOf(play, playerId),
    times: timesOf(play, playerId),
    trend: trendOf(play, playerId),
    contests: play.features.flatMap((feature) => feature.record?.(play, playerId) ?? []),
    puzzles: puzzleStats(play, playerId),
    stars: { easy: starsAt('easy'), medium: starsAt('medium'), hard: starsAt('hard') },
    calendar: markedDays(play, playerId, addDays(mondayOf(today(play).day), -7 * (CALENDAR_WEEKS - 1))),
  };
}
