import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { storeResults } from '../../../bench/live/results.ts';
import { atomically } from '../../../src/db/query.ts';
import { findScore, latePeriod } from '../../../src/play/daily/scores.ts';
import { settleBonuses } from '../../../src/play/daily/season/bonus.ts';
import { casesIn } from '../../../src/play/daily/season/case-list.ts';
import { resultsCsv } from '../../../src/play/daily/season/results-csv.ts';
import { leaderboard } from '../../../src/play/daily/standings.ts';
import { tidy } from '../../../src/play/index.ts';
import { forgetPlayer } from '../../../src/play/player/forget.ts';
import { setHidden } from '../../../src/play/player/hidden.ts';
import { everythingIn } from '../../support/faults.ts';
import { tempFolder } from '../../support/folder.ts';
import { playWith } from '../../support/play.ts';
import { DAY, startPlayers } from '../../support/players.ts';

const SERVER = '100';
const ALL = { span: 'all', day: DAY } as const;
const idOf = (index: number) => String(10n ** 17n + BigInt(index));

/** Players who have won each of the last days. */
function startSeason(players: number, days: number, databasePath = '') {
  const world = startPlayers({ databasePath });
  const { db } = world;
  const deal = db.prepare('SELECT id, par, solution FROM deals').get();
  atomically(db, () => {
    db.exec('DELETE FROM dailies');
    for (let index = 0; index < players; index++) db.prepare('INSERT INTO players (id) VALUES (?)').run(idOf(index));
    storeResults(db, deal, { firstServer: SERVER, servers: 1, lastDay: DAY, days });
    db.exec('DELETE FROM exclusions; UPDATE standings SET is_hidden = 0');
  });
  const value = (sql: string) => db.prepare(sql).pluck().get();
  /** The bot is killed the next time that it gives way after `slices`. Returns it as started again. */
  async function killAfter(slices: number, work: (play) => unknown) {
    const doomed = playWith({ db, now: world.play.now });
    let left = slices;
    await new Promise((killed) => {
      const wait = () => (left-- > 0 ? Promise.resolve(0) : new Promise(killed));
      vi.spyOn(doomed.queue, 'addLine').mockReturnValue({ wait });
      work(doomed);
    });
    return world.play;
  }
  return { ...world, value, killAfter };
}

test('a large tie is rewarded in slices, and a kill between them loses and doubles nothing', async () => {
  const { db, value, killAfter } = startSeason(100, 2);
  db.exec(`UPDATE standings SET score = -50 WHERE period < '${DAY}'`);
  const total = () => value("SELECT sum(score) FROM standings WHERE period = 'all'");
  const before = total();
  const play = await killAfter(1, (doomed) => settleBonuses(doomed, SERVER));
  expect(value('SELECT count(*) FROM bonuses')).toBe(20);
  expect(leaderboard(play, SERVER, ALL).players).toBe(100);
  expect(total()).toBe(before + 300);
});

test('forgetting a long history that a kill cuts short is finished, and leaves the points as hiding does', async () => {
  const { play, db, value, killAfter } = startSeason(5, 70);
  const points = async () => {
    await settleBonuses(play, SERVER);
    return leaderboard(play, SERVER, ALL).rows;
  };
  await points();
  setHidden(play, SERVER, idOf(0));
  const without = await points();
  setHidden(play, SERVER, idOf(0));
  expect(await points()).toHaveLength(5);

  await killAfter(1, (doomed) => forgetPlayer(doomed, idOf(0)));
  expect(value(`SELECT count(*) FROM standings WHERE player_id = '${idOf(0)}' AND period GLOB '2*'`)).toBe(30);
  await points();
  await tidy(play);
  expect(await points()).toEqual(without);
  expect(JSON.stringify(everythingIn(db))).not.toContain(idOf(0));
});

test('forgetting marks every post of a long history, whichever slice its rows go in', async () => {
  const { play, db, clock } = startSeason(1, 30);
  const upTo30 = 'WITH RECURSIVE n (i) AS (SELECT 101 UNION ALL SELECT i + 1 FROM n WHERE i < 130)';
  const player = `'${idOf(0)}'`;
  const posts = 'INSERT INTO posts (message_id, channel_id, venue_id, in_channel, kind, key)';
  db.exec(`
    ${upTo30} INSERT INTO deals (id, number, cells, variant, layout, verdict) SELECT i, i, 4, 'freecell', '', '' FROM n;
    ${upTo30} INSERT INTO games (player_id, deal_id, kind, is_public, updated_at, best_moves)
      SELECT ${player}, i, 'practice', 0, 0, 40 FROM n;
    ${upTo30} INSERT INTO challengers SELECT '${SERVER}', i, ${player} FROM n;
    ${upTo30} INSERT INTO races (id, venue_id, minutes, phase, due_at) SELECT i, '${SERVER}', 1, 'lapsed', ${clock.now} FROM n;
    ${upTo30} INSERT INTO racers (race_id, player_id, is_racing) SELECT i, ${player}, 0 FROM n;
    ${upTo30} ${posts} SELECT kind || i, '1', '${SERVER}', 1, kind, i FROM n, (SELECT 'race' AS kind UNION SELECT 'challenge');
    ${posts} SELECT day, '1', '${SERVER}', 1, 'daily', day FROM dailies`);
  expect((await forgetPlayer(play, idOf(0))).posts).toHaveLength(90);
  expect(db.prepare('SELECT * FROM posts WHERE NOT stale').all()).toEqual([]);
});

test('a CSV shows one moment, though the standings change while it is written', async () => {
  const { play, db, ann } = startSeason(350, 1, join(tempFolder(), 'freecell.db'));
  const still = await resultsCsv(play, ann.actor, SERVER, ALL);
  const writing = resultsCsv(play, ann.actor, SERVER, ALL);
  await nextTurn();
  db.exec('UPDATE standings SET score = -score');
  expect([still.players, String((await writing).csv)]).toEqual([350, String(still.csv)]);
});

test('the pages of fair play hold every suspect win once, newest first', async () => {
  const { play, db } = startSeason(3, 5);
  db.exec(`UPDATE standings SET is_listed = period GLOB '2*'`);
  setHidden(play, SERVER, idOf(0));
  const pages = await Promise.all([0, 1, 2].map((page) => casesIn(play, SERVER, {}, page)));
  const seen = pages.flatMap(({ cases }) => cases.map(({ day, playerId }) => `${day} ${playerId}`));
  expect([pages[0].pages, pages[0].standing, new Set(seen).size, seen[0].slice(0, 10)]).toEqual([3, 10, 10, DAY]);
});

test('a large file is searched for a forgotten id, and rebuilt only once nobody plays', async () => {
  const path = join(tempFolder(), 'freecell.db');
  const { play, db, clock, ann, value } = startSeason(2, 1, path);
  db.exec("INSERT INTO secrets VALUES ('ballast', printf('%.*c', 2200000, 'x'))");
  expect([(await forgetPlayer(play, idOf(1))).kept, value('SELECT count(*) FROM wipes_owed')]).toEqual([[], 0]);
  db.exec(`PRAGMA secure_delete = OFF; INSERT INTO secrets VALUES ('stray', '${idOf(0)} and more');
           DELETE FROM secrets WHERE name = 'stray'; PRAGMA secure_delete = ON`);
  expect((await forgetPlayer(play, idOf(0))).kept).toMatchObject([{ code: 'forget.strayCopy' }]);

  const isThereAMinuteOn = async (meanwhile = async () => {}) => {
    clock.now += 60_000;
    await meanwhile();
    await tidy(play);
    return readFileSync(path).includes(idOf(0));
  };
  await tidy(play);
  expect(await isThereAMinuteOn(() => ann.act('daily'))).toBe(true);
  expect(await isThereAMinuteOn()).toBe(false);
});

test('a post that is edited between slices, and still has the crown of a late win, is edited again', async () => {
  const { play, db, killAfter } = startSeason(1, 30);
  const day = db.prepare('SELECT min(day) FROM dailies').pluck().get();
  db.exec(`UPDATE standings SET period = 'late ${day}' WHERE period = '${day}';
           INSERT INTO posts (message_id, channel_id, venue_id, in_channel, kind, key)
             VALUES ('1', '1', '${SERVER}', 1, 'daily', '${day}')`);
  await killAfter(1, (doomed) => forgetPlayer(doomed, idOf(0)));
  expect(findScore(db, { guildId: SERVER, period: latePeriod(day) }, idOf(0))).not.toBeNull();
  db.exec('UPDATE posts SET stale = 0');
  await tidy(play);
  expect(db.prepare('SELECT stale FROM posts').pluck().all()).toEqual([1]);
});
