import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays } from '../src/dates/day.ts';
import { type Db, openDatabase } from '../src/db/database.ts';
import { atomically, scalar } from '../src/db/query.ts';
import { leaderboardView, periodLabels, periodNamed } from '../src/discord/daily/leaderboard.ts';
import { dailyPostView } from '../src/discord/daily/post-view.ts';
import type { Actor, Play } from '../src/play/core/context.ts';
import { latestDaily } from '../src/play/daily/days.ts';
import { awardBonuses } from '../src/play/daily/season/bonus.ts';
import { type Period, storedName } from '../src/play/daily/season/periods.ts';
import { resultsCsv } from '../src/play/daily/season/results-csv.ts';
import { titlesOf } from '../src/play/daily/season/titles.ts';
import { leaderboard, type PeriodName } from '../src/play/daily/standings.ts';
import { type Deal, saveDeal } from '../src/play/game/deals.ts';
import { createPlay } from '../src/play/index.ts';
import { setHidden } from '../src/play/player/hidden.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { analyse } from '../src/solver/analyse.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { storeResults } from './live/results.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const TARGET_MS = 50;
const PAST_TARGET_MS = 100;
const REPEATS = 5;
/** A Sunday at the end of a month, so that the week and the month are both full. */
const TODAY = '2026-05-31';
const FIRST_ID = 10n ** 17n;
const SERVER = String(FIRST_ID);

/** Every player wins every day. The first is a large server's year, and each of the others a million results. */
const SHAPES = [
  { servers: 1, players: 10_000, days: 365 },
  { servers: 500, players: 5000, days: 200 },
  { servers: 1, players: 2500, days: 400 },
  { servers: 1, players: 50_000, days: 20 },
];

type Shape = (typeof SHAPES)[number];

function storeShape(db: Db, deal: Deal, { servers, players, days }: Shape): void {
  db.exec(`
    WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${players})
    INSERT INTO players (id) SELECT ${FIRST_ID} + i FROM n`);
  storeResults(db, deal, { firstServer: SERVER, servers, lastDay: TODAY, days });
}

function msOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function medianMs(work: () => unknown): number {
  return percentile(
    Array.from({ length: REPEATS }, () => msOf(work)),
    0.5,
  );
}

function actorIn(playerId: string): Actor {
  return { playerId, guildId: SERVER, venueId: SERVER };
}

/** The slower of the first and last page, for a player who is on neither and so needs a rank of their own. */
function slowestPageMs(play: Play, period: Period): number {
  const { pages } = leaderboard(play, SERVER, period);
  const { playerId } = leaderboard(play, SERVER, period, pages - 2).rows[0];
  const actor = actorIn(playerId);
  return Math.max(
    ...[0, pages - 1].map((page) =>
      medianMs(() => leaderboardView({ play, actor, words: ENGLISH }, SERVER, period, page)),
    ),
  );
}

/** Each is opened once, so nothing is warm, and a month that is over draws its picture. */
function pastPeriods(play: Play, days: number): Figure {
  const actor = actorIn(String(FIRST_ID));
  const slowest = (['day', 'week', 'month'] as const).map((span) => {
    const periods = Array.from({ length: days }, (_, back): Period => ({ span, day: addDays(TODAY, -back) }));
    const each = [...new Map(periods.map((period) => [storedName(period), period])).values()];
    const times = each.map((period) => msOf(() => leaderboardView({ play, actor, words: ENGLISH }, SERVER, period, 0)));
    return { name: `${each.length} by ${span}`, ms: Math.max(...times) };
  });
  return {
    name: '  the slowest of every past leaderboard, each opened once',
    measured: slowest.map(({ name, ms }) => `${name} ${ms.toFixed(1)} ms`).join(', '),
    target: `each under ${PAST_TARGET_MS} ms`,
    met: slowest.every(({ ms }) => ms < PAST_TARGET_MS),
  };
}

/** For the all-time leader, who has the most podiums to give up. */
function seasonWork(play: Play): Figure {
  const all: Period = { span: 'all', day: TODAY };
  const { playerId } = leaderboard(play, SERVER, all).rows[0];
  const work = {
    titles: () => titlesOf(play, playerId, SERVER),
    'the CSV of all time': () => resultsCsv(play, SERVER, all),
    'hiding or restoring them': () => setHidden(play, SERVER, playerId),
  };
  const times = Object.entries(work).map(([name, run]) => `${name} ${medianMs(run).toFixed(1)} ms`);
  return { name: '  a player who won every day', measured: times.join(', ') };
}

function figuresFor(play: Play, { servers, players, days }: Shape): Figure[] {
  const daily = latestDaily(play);
  if (!daily) throw new Error('No daily was stored');
  awardBonuses(play, SERVER);
  const whole = (value: number | null) => value?.toLocaleString('en');
  const results = whole(scalar(play.db, 'SELECT count(*) FROM results'));
  const times = (Object.keys(periodLabels(ENGLISH)) as PeriodName[]).map((name) => ({
    name,
    ms: slowestPageMs(play, periodNamed(name, TODAY)),
  }));
  const postMs = medianMs(() => dailyPostView(play, SERVER, daily, null, ENGLISH));
  return [
    {
      name: `${results} results: ${whole(players)} players in ${servers === 1 ? 'one server' : `${servers} servers`} for ${days} days`,
      measured: times.map(({ name, ms }) => `${name} ${ms.toFixed(1)} ms`).join(', '),
      target: `each under ${TARGET_MS} ms`,
      met: times.every(({ ms }) => ms < TARGET_MS),
    },
    { name: "  a daily post's standings, podium, counts and streak", measured: `${postMs.toFixed(1)} ms` },
    pastPeriods(play, days),
    seasonWork(play),
  ];
}

export const run: Benchmark = async () => {
  const start = numberedDeal(1);
  const analysis = analyse(start, 'par');
  const workers = startWorkers();
  const options = { workers, now: () => Date.parse(TODAY), random: () => 0, dailyTimezone: 'UTC', dailySeed: '' };
  const figures = SHAPES.flatMap((shape) => {
    const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
    const { db, close } = openDatabase(join(folder, 'freecell.db'));
    try {
      const usualCache = db.pragma('cache_size', { simple: true });
      db.pragma('cache_size = -400000');
      atomically(db, () => storeShape(db, saveDeal(db, start, analysis), shape));
      db.pragma(`cache_size = ${usualCache}`);
      db.pragma('shrink_memory');
      return figuresFor(createPlay({ ...options, db }), shape);
    } finally {
      close();
      rmSync(folder, { recursive: true, force: true });
    }
  });
  await workers.close();
  return figures;
};
