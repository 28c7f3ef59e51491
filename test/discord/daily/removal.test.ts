import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';

/** They belong to the standings, which stay with their players. */
const WITH_STANDINGS = ['bonus_days', 'duels', 'forgotten_marks', 'races'];

/** The tables that name a server, other than in a row that goes with its player. */
function tablesNaming({ db }, { id }): string[] {
  const sql = `SELECT name FROM sqlite_schema AS t WHERE type = 'table' AND NOT EXISTS (
                 SELECT 1 FROM pragma_foreign_key_list(t.name) WHERE "table" = 'players' AND on_delete = 'CASCADE')`;
  const names = (table: string) => JSON.stringify(db.prepare(`SELECT * FROM ${table}`).all()).includes(id);
  return db
    .prepare(sql)
    .pluck()
    .all()
    .filter((table) => !WITH_STANDINGS.includes(table) && names(table));
}

test("a removal deletes all of a server but its players' records, and an outage deletes nothing", async () => {
  const club = await startContest();
  const { db, server, ann } = club;
  const [left, back, out] = ['Left', 'Back', 'Out'].map((name) => club.addServer(name));
  await club.setUp();
  await club.useRole(club.addPrize().role, 'period:day');
  club.score(ann);
  await club.pass(2 * DAY);
  db.prepare("INSERT INTO made_roles VALUES (?, 'champion', '1')").run(server.id);
  db.prepare("INSERT INTO role_orders (guild_id, purpose, name) VALUES (?, 'ping', 'Pings')").run(server.id);
  await club.board('public:true', left.ann);
  for (const admin of [ann, left.ann, back.ann, out.ann]) await club.admin('language language:de', {}, admin);

  // A new table about servers fails here until this test fills it.
  const sql = `SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND c.name IN ('guild_id', 'venue_id') AND t.sql NOT LIKE '%REFERENCES players%'`;
  const aboutServers = db.prepare(sql).pluck().all();
  expect([...tablesNaming(club, server), ...WITH_STANDINGS]).toEqual(expect.arrayContaining(aboutServers));

  server.removeBot();
  out.server.setAvailable(false);
  await club.heard();
  // So that a new invite brings no second post today.
  expect(tablesNaming(club, server)).toEqual(['daily_posts']);

  await club.stop();
  for (const other of [left, back]) other.server.removeBot();
  out.server.setAvailable(true);
  await club.start();
  out.server.setAvailable(false);
  back.server.addBot();
  await club.heard();
  expect(tablesNaming(club, back.server)).not.toContain('server_languages');
  expect(tablesNaming(club, left.server)).toContain('server_languages');
  await club.pass(8 * DAY + MINUTE);
  expect([tablesNaming(club, server), tablesNaming(club, left.server)]).toEqual([[], []]);
  expect(tablesNaming(club, out.server)).toContain('server_languages');
  server.addBot();
  expect(await club.standings(ann, 'all')).toEqual([expect.stringContaining('1. Ann')]);
});
