import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { addDays } from '../src/dates/day.ts';
import { type Db, openDatabase } from '../src/db/database.ts';
import { atomically, scalar } from '../src/db/query.ts';
import { leaderboardView, periodLabels, periodNamed } from '../src/discord/daily/leaderboard.ts';
import { dailyPostView } from '../src/discord/daily/post-view.ts';
import type { Actor, Play } from '../src/play/core/context.ts';
import { latestDaily } from '../src/play/daily/days.ts';
import { settleBonuses } from '../src/play/daily/season/bonus.ts';
import { casesIn } from '../src/play/daily/season/case-list.ts';
import { caseOf, rule } from '../src/play/daily/season/fair-play.ts';
import { type Period, storedName } from '../src/play/daily/season/periods.ts';
import { resultsCsv } from '../src/play/daily/season/results-csv.ts';
import type { Ruling } from '../src/play/daily/season/rulings.ts';
import { titlesOf } from '../src/play/daily/season/titles.ts';
import { leaderboard, type PeriodName } from '../src/play/daily/standings.ts';
import { type Deal, saveDeal } from '../src/play/game/deals.ts';
import { createPlay } from '../src/play/index.ts';
import { forgetPlayer } from '../src/play/player/forget.ts';
import { setHidden } from '../src/play/player/hidden.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { analyse } from '../src/solver/analyse.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { holdClock } from './live/proc.ts';
import { storeResults } from './live/results.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const TARGET_MS = 25;
const REPEATS = 5;
/** A Sunday at the end of a month, so that the week and the month are both full. */
const TODAY = '2026-05-31';
const FIRST_ID = 10n ** 17n;
const SERVER = String(FIRST_ID);

/** Every player wins every day, and one win in ten is suspect. The first is a large server's year, and each of the others a million results. */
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
  db.exec(`INSERT INTO games (player_id, deal_id, kind, day, is_public, moves, updated_at)
           SELECT player_id, ${deal.id}, 'daily', day, 0, line, 0 FROM results WHERE player_id % 50 = 0 ORDER BY day`);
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
async function pastPeriods(play: Play, days: number): Promise<Figure> {
  const actor = actorIn(String(FIRST_ID));
  function open(period: Period): unknown {
    const data = leaderboardView({ play, actor, words: ENGLISH }, SERVER, period, 0).file?.data;
    return typeof data === 'function' && data();
  }
  const slowest: { name: string; ms: number }[] = [];
  for (const span of ['day', 'week', 'month'] as const) {
    const periods = Array.from({ length: days }, (_, back): Period => ({ span, day: addDays(TODAY, -back) }));
    const times: number[] = [];
    for (const period of new Map(periods.map((each) => [storedName(each), each])).values())
      times.push((await holdOf(() => open(period))).longest);
    slowest.push({ name: `${times.length} by ${span}`, ms: Math.max(...times) });
  }
  return {
    name: '  the longest hold of every past leaderboard, each opened once',
    measured: slowest.map(({ name, ms }) => `${name} ${ms.toFixed(1)} ms`).join(', '),
    target: `each under ${TARGET_MS} ms`,
    met: slowest.every(({ ms }) => ms < TARGET_MS),
  };
}

/** The longest that `work` keeps the event loop from its next turn, and how long it takes in all. */
async function holdOf(work: () => unknown): Promise<{ longest: number; total: number }> {
  const start = performance.now();
  let [last, longest, isDone] = [holdClock(), 0, false];
  const working = (async () => work())().finally(() => {
    isDone = true;
  });
  do {
    await nextTurn();
    const now = holdClock();
    [last, longest] = [now, Math.max(longest, now - last)];
  } while (!isDone);
  await working;
  return { longest, total: performance.now() - start };
}

/** Each change is followed by the work that a look at the points would wait for. */
async function seasonWork(play: Play): Promise<Figure[]> {
  const all: Period = { span: 'all', day: TODAY };
  const moderator = actorIn('1');
  const andLook = (change: () => unknown) => async () => {
    await change();
    await settleBonuses(play, SERVER);
  };
  const ruleOnWinner = (ruling: Ruling | null) =>
    andLook(() =>
      rule(play, moderator, { result, ruling, version: caseOf(play, result).version, managesServer: true }),
    );
  const yesterday = addDays(TODAY, -1);
  const [winner] = leaderboard(play, SERVER, { span: 'day', day: yesterday }).rows;
  const result = { guildId: SERVER, day: yesterday, playerId: winner.playerId };
  const work = {
    "every day's bonuses, as after an upgrade": andLook(() => {}),
    titles: () => titlesOf(play, winner.playerId, SERVER),
    'fair play': () => casesIn(play, SERVER),
    'fair play of one day': () => casesIn(play, SERVER, { period: TODAY }),
    'striking a winner': ruleOnWinner('struck'),
    'undoing that': ruleOnWinner(null),
    'hiding a winner': andLook(() => setHidden(play, SERVER, winner.playerId)),
    'restoring them': andLook(() => setHidden(play, SERVER, winner.playerId)),
    'the CSV of all time': () => resultsCsv(play, moderator, SERVER, all),
    'the CSV of a day': () => resultsCsv(play, moderator, SERVER, { span: 'day', day: TODAY }),
    'forgetting a player': andLook(() => forgetPlayer(play, String(FIRST_ID))),
  };
  const figures: Figure[] = [];
  for (const [name, run] of Object.entries(work)) {
    const { longest, total } = await holdOf(run);
    figures.push({
      name: `  ${name}`,
      measured: `holds the thread for ${longest.toFixed(1)} ms, and takes ${total.toFixed(0)}`,
      target: `a hold under ${TARGET_MS} ms`,
      met: longest < TARGET_MS,
    });
  }
  return figures;
}

async function figuresFor(play: Play, { servers, players, days }: Shape): Promise<Figure[]> {
  const daily = latestDaily(play);
  if (!daily) throw new Error('No daily was stored');
  const season = await seasonWork(play);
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
    await pastPeriods(play, days),
    ...season,
  ];
}

export const run: Benchmark = async () => {
  const start = numberedDeal(1);
  const analysis = analyse(start, 'par');
  const workers = startWorkers();
  const options = { workers, now: () => Date.parse(TODAY), random: () => 0, dailyTimezone: 'UTC', dailySeed: '' };
  const figures: Figure[] = [];
  for (const shape of SHAPES) {
    const folder = mkdtempSync(join(tmpdir(), 'freecell-bench-'));
    const { db, close } = openDatabase(join(folder, 'freecell.db'));
    try {
      const usualCache = db.pragma('cache_size', { simple: true });
      db.pragma('cache_size = -400000');
      atomically(db, () => storeShape(db, saveDeal(db, start, analysis), shape));
      db.pragma(`cache_size = ${usualCache}`);
      db.pragma('shrink_memory');
      db.pragma('wal_checkpoint(TRUNCATE)');
      figures.push(...(await figuresFor(createPlay({ ...options, db }), shape)));
    } finally {
      close();
      rmSync(folder, { recursive: true, force: true });
    }
  }
  await workers.close();
  return figures;
};
