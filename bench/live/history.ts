import { openDatabase } from '../../src/db/database.ts';
import { atomically, scalars } from '../../src/db/query.ts';
import { Database } from '../../src/db/sqlite.ts';
import type { PlayOptions } from '../../src/play/core/context.ts';
import { loadDeal, saveDeal } from '../../src/play/game/deals.ts';
import { countDeal } from '../../src/play/game/tallies.ts';
import { createPlay } from '../../src/play/index.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { analyse } from '../../src/solver/analyse.ts';

/** Deals 1 to this are really solved. Every later one borrows the layout and solution of one of them. */
const SOLVED_DEALS = 24;
const GAMES_A_DEAL = 5;
const GAMES_A_PLAYER = 50;

/** As the bot would file these wins. */
const fileWins = (which: string) => `INSERT OR IGNORE INTO history
  SELECT player_id, updated_at, games.id, 'practice', 'won', best_ms, best_moves - par
  FROM games JOIN deals ON deals.id = deal_id WHERE ${which} ORDER BY player_id, games.id`;

let solved: ReturnType<typeof solve>[] | undefined;

function solve(number: number) {
  const start = numberedDeal(number);
  return { number, start, analysis: analyse(start, 'par') };
}

/**
 * Fills a new database with won games, some by `playerIds` and the rest by others. Returns how many deals it holds.
 * Players use the four looks equally, which costs the most time and memory.
 */
export function storeHistory(path: string, games: number, playerIds: readonly string[]): number {
  solved ??= Array.from({ length: SOLVED_DEALS }, (_, index) => solve(index + 1));
  const deals = Math.max(SOLVED_DEALS + 1, Math.ceil(games / GAMES_A_DEAL));
  const players = Math.max(playerIds.length, Math.ceil(games / GAMES_A_PLAYER));
  const upTo = (last: number) => `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
  const { db, close } = openDatabase(path);
  db.pragma('cache_size = -200000');
  db.transaction(() => {
    for (const { start, analysis, number } of solved ?? []) saveDeal(db, start, analysis, { number });
    db.exec('CREATE TEMP TABLE everyone (seat INTEGER PRIMARY KEY, id TEXT)');
    const seat = db.prepare('INSERT INTO everyone VALUES (?, ?)');
    for (let index = 0; index < players; index++) seat.run(index, playerIds[index] ?? `${10n ** 17n + BigInt(index)}`);
    db.exec(`
      INSERT INTO players (id, four_colour, high_contrast) SELECT id, seat % 2, seat / 2 % 2 FROM everyone;
      ${upTo(deals)}
      INSERT INTO deals (number, cells, variant, layout, verdict, solution, par, difficulty, score)
      SELECT i, cells, variant, layout, verdict, solution, par, difficulty, score
      FROM n CROSS JOIN deals ON id = 1 + i % ${SOLVED_DEALS} WHERE i > ${SOLVED_DEALS};
      ${upTo(games)}
      INSERT INTO games (player_id, deal_id, kind, is_public, moves, cursor, revision, updated_at,
                         best_moves, best_assisted, best_ms)
      SELECT everyone.id, deals.id, 'practice', 0, solution, par, par, 0, par, 0, 300000
      FROM n CROSS JOIN everyone ON seat = i % ${players} CROSS JOIN deals ON deals.id = 1 + (i * 7919 + i / ${deals}) % ${deals};
      ${fileWins('true')};
      INSERT INTO tallies SELECT player_id, cells, variant, difficulty, 3, 0, count(DISTINCT deal_id), 0
      FROM games JOIN deals ON deals.id = deal_id GROUP BY 1, 2, 3, 4;
    `);
  })();
  close();
  return deals;
}

/** Deals 1 to 10,000, which must be stored. */
export function winEveryDeal(path: string, playerId: string): undefined {
  const db = new Database(path);
  db.prepare(
    `INSERT INTO games (player_id, deal_id, kind, is_public, moves, cursor, updated_at, best_moves, best_assisted, best_ms)
     SELECT ?, id, 'practice', 0, solution, par, 0, par + id % 50, 0, 1 FROM deals WHERE number <= 10000`,
  ).run(playerId);
  db.prepare(fileWins('player_id = ?')).run(playerId);
  const play = createPlay({ db } as PlayOptions);
  const dealIds = scalars<number>(db, 'SELECT DISTINCT deal_id FROM games WHERE player_id = ?', playerId);
  atomically(db, () => {
    db.prepare('DELETE FROM tallies WHERE player_id = ?').run(playerId);
    for (const id of dealIds) countDeal(play, { playerId, deal: loadDeal(db, id) }, 1);
  });
  db.close();
}
