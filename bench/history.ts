import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/db/database.ts';
import { atomically } from '../src/db/query.ts';
import { historyView } from '../src/discord/history/list.ts';
import type { Play, PlayOptions } from '../src/play/core/context.ts';
import { downloadOf } from '../src/play/history/download.ts';
import { fileDueGames } from '../src/play/history/filing.ts';
import { type HistoryWish, historyOf } from '../src/play/history/list.ts';
import { beginRequest, createPlay } from '../src/play/index.ts';
import { readSummary } from '../src/play/stats/summary.ts';
import { STANDARD } from '../src/rules/ruleset.ts';
import { ENGLISH } from '../src/words/languages.ts';
import { storeHistory } from './live/history.ts';
import { type Benchmark, type Figure, percentile, setting } from './report.ts';

const GAMES = setting('GAMES', 1_000_000);
const OWN_GAMES = 10_000;
const SAMPLES = 1000;
const TARGET_MS = 5;
const actor = { playerId: String(2n * 10n ** 17n), guildId: null, venueId: '1' };

async function msOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Every so many of all the games become the player's, so that theirs lie all over the file. One in four is given up. */
function takeOver({ db }: Play): void {
  const taken = `id % ${Math.floor(GAMES / OWN_GAMES)} = 0`;
  atomically(db, () =>
    db.exec(`
      INSERT INTO players (id) VALUES ('${actor.playerId}');
      DELETE FROM history WHERE game_id IN (SELECT id FROM games WHERE ${taken});
      UPDATE games SET player_id = '${actor.playerId}', updated_at = id WHERE ${taken};
      UPDATE games SET best_moves = NULL, cursor = 20 WHERE player_id = '${actor.playerId}' AND abs(random()) % 4 = 0;
      INSERT INTO unfiled (game_id, player_id, due_at) SELECT id, player_id, 0 FROM games WHERE ${taken};`),
  );
}

async function pageFigure(play: Play, name: string, filter: HistoryWish): Promise<Figure> {
  const { pages, games } = await historyOf(play, actor, filter);
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const wish = { ...filter, page: (sample * 7919) % pages };
    times.push(await msOf(async () => historyView(await historyOf(play, actor, wish), wish, ENGLISH)));
  }
  const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => percentile(times, share));
  return {
    name: `any page of ${name} (${games}), read and worded`,
    measured: `p50 ${p50.toFixed(2)} ms, p95 ${p95.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`,
    target: `p95 ${TARGET_MS} ms`,
    met: p95 <= TARGET_MS,
  };
}

function diskFigure({ db }: Play, path: string): Figure {
  const bytesOf = (table: string) => {
    const sql = 'SELECT sum(pgsize) FROM dbstat WHERE name IN (SELECT name FROM sqlite_schema WHERE tbl_name = ?)';
    return Number(db.prepare(sql).pluck().get(table));
  };
  const deals = Number(db.prepare('SELECT count(*) FROM deals').pluck().get());
  const [game, deal] = [(bytesOf('games') + bytesOf('history')) / GAMES, bytesOf('deals') / deals];
  return {
    name: 'on disk',
    measured: `${Math.round(game)} bytes a game, ${Math.round(deal)} a deal, ${Math.round(statSync(path).size / 1e6)} MB in all`,
  };
}

export const run: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-history-'));
  const path = join(folder, 'freecell.db');
  storeHistory(path, GAMES, []);
  const { db, close } = openDatabase(path);
  try {
    const play = createPlay({ db, now: Date.now, dailyTimezone: 'UTC', dailySeed: 'bench' } as PlayOptions);
    const disk = diskFigure(play, path);
    takeOver(play);
    const filing = await msOf(() => fileDueGames(play));
    // A game in hand is looked at again for every page.
    await beginRequest(play, actor).perform({ do: 'new', wish: { ruleset: STANDARD, number: 1 } });
    const figures = [
      await pageFigure(play, 'all games', {}),
      await pageFigure(play, 'practice games given up', { family: 'practice', result: 'givenUp' }),
    ];
    const stats = await msOf(() => readSummary(play, actor, actor.playerId, ENGLISH));
    let bytes = 0;
    const download = await msOf(async () => {
      bytes = (await downloadOf(play, actor)).data.length;
    });
    return [
      ...figures,
      { name: `filing ${OWN_GAMES} games, as after an upgrade`, measured: `${(filing / 1000).toFixed(1)} s` },
      { name: 'their statistics, read and worded the first time', measured: `${stats.toFixed(0)} ms` },
      { name: 'their download', measured: `${(download / 1000).toFixed(1)} s, ${(bytes / 1e6).toFixed(1)} MB` },
      disk,
    ];
  } finally {
    close();
    rmSync(folder, { recursive: true });
  }
};
