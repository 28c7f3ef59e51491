import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dailyPostView } from '../src/discord/views/daily-post.ts';
import { leaderboardView, PERIOD_NAMES, type PeriodName, periodNamed } from '../src/discord/views/leaderboard.ts';
import { createPlay, type Play } from '../src/play/context.ts';
import { dailyNews } from '../src/play/daily-news.ts';
import { addDays, HOUR_MS } from '../src/play/day.ts';
import { periodsOf } from '../src/play/scoring.ts';
import { leaderboard } from '../src/play/standings.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { analyse } from '../src/solver/analyse.ts';
import { latestDaily, markOpened, savePreparedDeal } from '../src/store/dailies.ts';
import { type Db, openDatabase } from '../src/store/database.ts';
import { type Deal, saveDeal } from '../src/store/deals.ts';
import { atomically, scalar } from '../src/store/query.ts';
import { startWorkers } from '../src/workers/pool.ts';
import { type Benchmark, type Figure, percentile } from './report.ts';

const TARGET_MS = 50;
const REPEATS = 5;
/** A Sunday at the end of a month, so that the week and the month are both full. */
const TODAY = '2026-05-31';
const FIRST_ID = 10n ** 17n;
const SERVER = String(FIRST_ID);

/** Every player wins every day, which makes a million results. */
const SHAPES = [
  { servers: 500, players: 5000, days: 200 },
  { servers: 1, players: 2500, days: 400 },
  { servers: 1, players: 50_000, days: 20 },
];

type Shape = (typeof SHAPES)[number];

/** In bulk, as a million real wins would take many minutes. The points are only as varied as the real ones. */
function storeResults(db: Db, deal: Deal, { servers, players, days }: Shape): void {
  db.exec('CREATE TEMP TABLE periods (day TEXT, period TEXT)');
  for (let back = 0; back < days; back++) {
    const day = addDays(TODAY, -back);
    savePreparedDeal(db, day, deal, '');
    markOpened(db, { day, opensAt: Date.parse(day), closesAt: Date.parse(day) + 24 * HOUR_MS });
    for (const period of Object.values(periodsOf(day)))
      db.prepare('INSERT INTO periods VALUES (?, ?)').run(day, period);
  }
  const serverOfPlayer = `${FIRST_ID} + player_id % ${servers}`;
  db.exec(`
    WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${players})
    INSERT INTO players (id) SELECT ${FIRST_ID} + i FROM n;
    INSERT INTO results (player_id, day, moves, assisted, ms, line)
    SELECT id, day, ${deal.par} + abs(random() % 60), random() % 5 = 0, 300000, '${deal.solution}'
    FROM players CROSS JOIN dailies;
    INSERT INTO entries (guild_id, day, player_id) SELECT ${serverOfPlayer}, day, player_id FROM results;
    INSERT INTO standings (guild_id, period, player_id, score, wins)
    SELECT ${serverOfPlayer}, day, player_id, -moves - 1000000 * assisted, 1 FROM results;
    INSERT INTO standings (guild_id, period, player_id, score, wins)
    SELECT ${serverOfPlayer}, period, player_id, sum(iif(assisted, 1, 3 + moves % 4)), count(*)
    FROM results JOIN periods USING (day) GROUP BY player_id, period;
    INSERT INTO exclusions (guild_id, player_id) SELECT '${SERVER}', id FROM players LIMIT 3 OFFSET 1;
  `);
}

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return percentile(times, 0.5);
}

/** The slower of the first and last page, for a player who is on neither and so needs a rank of their own. */
function slowestPageMs(play: Play, name: PeriodName): number {
  const period = periodNamed(name, TODAY);
  const { pages } = leaderboard(play, SERVER, period);
  const { playerId } = leaderboard(play, SERVER, period, pages - 2).rows[0];
  const actor = { playerId, guildId: SERVER, venueId: SERVER };
  return Math.max(
    ...[0, pages - 1].map((page) => medianMs(() => leaderboardView({ play, actor }, SERVER, period, page))),
  );
}

function figuresFor(play: Play, { servers, players, days }: Shape): Figure[] {
  const daily = latestDaily(play.db, play.now());
  if (!daily) throw new Error('No daily was stored');
  const whole = (value: number | null) => value?.toLocaleString('en');
  const results = whole(scalar(play.db, 'SELECT count(*) FROM results'));
  const times = (Object.keys(PERIOD_NAMES) as PeriodName[]).map((name) => ({ name, ms: slowestPageMs(play, name) }));
  const postMs = medianMs(() => dailyPostView(dailyNews(play, SERVER, daily), null));
  return [
    {
      name: `${results} results: ${whole(players)} players in ${servers === 1 ? 'one server' : `${servers} servers`} for ${days} days`,
      measured: times.map(({ name, ms }) => `${name} ${ms.toFixed(1)} ms`).join(', '),
      target: `each under ${TARGET_MS} ms`,
      met: times.every(({ ms }) => ms < TARGET_MS),
    },
    { name: "  a daily post's standings, podium, crowns and streak", measured: `${postMs.toFixed(1)} ms` },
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
      atomically(db, () => storeResults(db, saveDeal(db, start, analysis), shape));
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
