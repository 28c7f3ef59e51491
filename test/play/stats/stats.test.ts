import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Db, MIGRATIONS, openDatabase } from '../../../src/db/database.ts';
import { Database } from '../../../src/db/sqlite.ts';
import { statsView } from '../../../src/discord/stats/stats.ts';
import { loadDeal } from '../../../src/play/game/deals.ts';
import { findSavedGame, insertGame, updateGame } from '../../../src/play/game/saved-games.ts';
import { countDeal, dealCounts, keepingTallies } from '../../../src/play/game/tallies.ts';
import { statsOf } from '../../../src/play/stats/stats.ts';
import { summaryOf } from '../../../src/play/stats/summary.ts';
import { DEFAULT_LOOK } from '../../../src/render/scene.ts';
import { drawStats } from '../../../src/render/stats.ts';
import { starsFor, winPercent } from '../../../src/rules/par.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { playWith } from '../../support/play.ts';

/** Deals 1 to 4 are standard, 5 and 6 Baker's Game. Deal N has a par of 30 + N. */
function seeded(db: Db = openDatabase(':memory:').db): Db {
  db.exec(`INSERT INTO players (id) VALUES ('1');
    INSERT INTO deals (id, cells, variant, layout, verdict, par, difficulty)
    SELECT value, 4, iif(value > 4, 'baker', 'freecell'), '{}', 'solved', 30 + value, iif(value > 4, NULL, 'easy')
    FROM json_each('[1, 2, 3, 4, 5, 6]')`);
  return db;
}

const playOn = (db: Db) => playWith({ db });
const statsIn = (db: Db) => statsOf(playOn(db), '1');

function giveResult(db: Db, id: number, best: number | null, assisted: boolean): void {
  const game = findSavedGame(db, id);
  const after = { ...game, moves: '1a', best: best && { moves: best, assisted, ms: 0 } };
  keepingTallies(playOn(db), game, after, () => updateGame(db, after, game.revision));
}

function addGame(db: Db, deal: number, best: number | null, { kind = 'practice', assisted = false } = {}): void {
  giveResult(db, insertGame(db, { playerId: '1', deal: loadDeal(db, deal), kind }, 0), best, assisted);
}

async function shown(db: Db) {
  const stats = statsIn(db);
  const { content, file } = statsView(playOn(db), '1', summaryOf(stats, [], ENGLISH), DEFAULT_LOOK, ENGLISH);
  const picture = await file.data();
  const pictures = (games: number, wins: number, winRate: number) =>
    drawStats({ ...stats, games, wins, winRate }, DEFAULT_LOOK, ENGLISH).equals(picture);
  return { text: content, pictures };
}

test('two wins in three are 67% in the text and in the picture', async () => {
  const db = seeded();
  for (const [deal, best] of [
    [1, 40],
    [2, 40],
    [3, null],
  ])
    addGame(db, deal, best);
  const { text, pictures } = await shown(db);
  expect(text).toContain('Games 3 · Wins 2 · Win rate 67% · 8.5 moves over par on average');
  expect([pictures(3, 2, 67), pictures(3, 2, 66)]).toEqual([true, false]);
});

test('100% means every game, and 0% none', () => {
  expect([0, 1, 999, 1000].map((wins) => winPercent(wins, 1000))).toEqual([0, 1, 99, 100]);
});

test('a player of variants alone sees those games', async () => {
  const db = seeded();
  addGame(db, 5, 35);
  addGame(db, 6, null);
  const { text, pictures } = await shown(db);
  expect(text).toContain('\nGames 2 · Wins 1 · Win rate 50%\n');
  expect(text).not.toContain('Games 0');
  expect(pictures(2, 1, 50)).toBe(true);
});

test('10,000 games are read as a few rows', () => {
  const db = seeded();
  db.exec(`WITH RECURSIVE n (i) AS (SELECT 7 UNION ALL SELECT i + 1 FROM n WHERE i < 10006)
    INSERT INTO deals (id, cells, variant, layout, verdict, par) SELECT i, 4, 'freecell', '{}', 'solved', 30 FROM n;
    INSERT INTO games (player_id, deal_id, kind, is_public, moves, updated_at, best_moves, best_assisted)
    SELECT '1', id, 'practice', 0, '1a', 0, 30 + id % 50, 0 FROM deals WHERE id > 6`);
  const play = playOn(db);
  for (let id = 7; id <= 10_006; id++) countDeal(play, { playerId: '1', deal: loadDeal(db, id) }, 1);
  expect(dealCounts(db, '1')).toHaveLength(3);
  expect(statsIn(db).standard).toMatchObject({ games: 10_000, wins: 10_000, overPar: 24.5 });
});

test.each(Object.keys(playOn(null).kinds))('a %s game is tallied only if its kind counts', (kind) => {
  const db = seeded();
  addGame(db, 1, 40, { kind });
  expect(dealCounts(db, '1').length > 0).toBe(['practice', 'past', 'daily'].includes(kind));
});

test('games from before the tallies are counted, and forgetting the player leaves none', () => {
  const db = new Database(':memory:');
  db.exec(MIGRATIONS[0]);
  seeded(db).exec(`INSERT INTO games (player_id, deal_id, kind, is_public, moves, updated_at, best_moves, best_assisted)
    VALUES ('1', 1, 'practice', 0, '1a', 0, 47, 1), ('1', 1, 'practice', 0, '1a', 0, 48, 0)`);
  for (const migration of MIGRATIONS.slice(1)) db.exec(migration);
  expect(dealCounts(db, '1')).toMatchObject([{ deals: 1, stars: 2, assisted: 0, overPar: 17 }]);
  db.exec('DELETE FROM players');
  expect(db.prepare('SELECT * FROM tallies').all()).toEqual([]);
});

test('after any changes, the tallies agree with the games', { tags: ['slow'] }, () => {
  const change = fc.record({
    act: fc.constantFrom('add', 'win', 'win'),
    deal: fc.integer({ min: 1, max: 4 }),
    best: fc.option(fc.constantFrom(31, 47, 48, 49, 50, 51, 52, 62, 63, 64, 65, 69)),
    assisted: fc.boolean(),
  });
  const db = seeded();
  const agree = fc.property(change, ({ act, deal, best, assisted }) => {
    const ids = db.prepare('SELECT id FROM games WHERE deal_id = ?').pluck().all(deal);
    if (act === 'add' && ids.length < 2) addGame(db, deal, best, { assisted });
    if (act === 'win' && ids.length > 0) giveResult(db, ids[Number(best) % ids.length], best, assisted);
    const records = db
      .prepare(`SELECT par, min(best_moves) AS fewestMoves, min(best_moves) FILTER (WHERE NOT best_assisted) AS fewestUnassisted
      FROM games JOIN deals ON deals.id = deal_id GROUP BY deal_id`)
      .all();
    const wins = records.filter(({ fewestMoves }) => fewestMoves !== null);
    const stars = wins.map((win) => starsFor(win.fewestUnassisted ?? win.fewestMoves, win.par));
    expect(statsIn(db).standard ?? { games: 0, wins: 0, assistedWins: 0, stars: 0 }).toMatchObject({
      games: records.length,
      wins: wins.length,
      assistedWins: wins.filter((win) => win.fewestUnassisted === null).length,
      stars: stars.reduce((sum, count) => sum + count, 0),
    });
  });
  fc.assert(agree, { seed: 1, numRuns: 200, endOnFailure: true });
});
