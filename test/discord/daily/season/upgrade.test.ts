import { expect, test } from 'vitest';
import { DAY, MINUTE, said, sketchyAnalyse, startClub } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';
import { upgradeSteps } from '../../../support/database.ts';

const oldTable = (name: string, columns: string, where: string) =>
  `CREATE TABLE ${name} AS SELECT message_id, channel_id, stale, edited_at, ${columns} FROM posts WHERE ${where};`;

const POSTS_OF_FORMAT_2 = `
  ALTER TABLE daily_posts ADD COLUMN attachment_id TEXT;
  ALTER TABLE daily_posts ADD COLUMN edited_at INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX stale_daily_posts ON daily_posts (edited_at) WHERE stale;
  UPDATE daily_posts SET (attachment_id, stale, edited_at) = (detail, posts.stale, posts.edited_at)
  FROM posts WHERE posts.message_id = daily_posts.message_id;
  ${oldTable('past_daily_posts', 'venue_id AS guild_id, key AS day, detail AS attachment_id', "kind = 'daily' AND key NOT IN (SELECT day FROM daily_posts)")}
  ${oldTable('standings_posts', 'venue_id AS guild_id, key AS period', "kind IN ('standings', 'puzzlers')")}
  ${oldTable('challenge_posts', 'venue_id, in_channel, key + 0 AS deal_id, detail + 0 AS game_id', "kind = 'challenge'")}
  ${oldTable('player_posts', 'venue_id, in_channel, key AS player_id', "kind IN ('player', 'sharedWin')")}
  ${oldTable('race_posts', 'venue_id, in_channel, key + 0 AS race_id', "kind = 'race'")}
  DROP TABLE posts;`;

/** Takes away all that format 2 did not record of roles and posts, and upgrades what is left. */
async function upgrade(club): Promise<void> {
  await club.stop();
  club.db.exec(`DROP TABLE made_roles; DROP TABLE role_orders; ALTER TABLE role_holders DROP COLUMN is_gift;
                ${POSTS_OF_FORMAT_2} ${upgradeSteps(/is_gift|made_roles|role_orders|TABLE (daily_)?posts|bonus_days/)}`);
  await club.start();
}

test('a holder whom format 2 recorded may have had the role before, and keeps it', async () => {
  const club = await startContest();
  const { role, holders } = club.addPrize();
  await club.useRole(role, 'period:day');
  club.score(club.bob);
  await club.pass(DAY);
  await upgrade(club);
  expect(await club.status()).toContain('I will not take it from Bob,');
  club.score(club.cat);
  await club.pass(DAY);
  expect(holders()).toEqual(['Bob', 'Cat']);
  await club.pass(DAY);
  expect(holders()).toEqual(['Bob']);
});

test('forget-me deletes the answers that format 2 recorded without their asker', async () => {
  const club = await startClub();
  const { ann, bob, server } = club;
  await bob.press(await club.win(bob), 'Share').final();
  for (const line of ['leaderboard public:true', 'new deal:1 public:true', 'race'])
    await bob.run(`/freecell ${line}`).final();
  await ann.run('/freecell leaderboard public:true').final();
  await club.pass(DAY);
  await upgrade(club);
  expect(await said(bob.press(await bob.run('/freecell forget-me').final(), 'Delete'))).toContain('deleting 3 answers');
  await club.pass(MINUTE);
  expect(server.general.messages().map(({ origin }) => [origin.user.name, origin.command])).toEqual([
    ['Bob', undefined],
    ['Ann', 'freecell leaderboard'],
  ]);
});

test('a forgotten name leaves every kind of post that format 2 recorded, and a daily keeps its picture', {
  tags: ['slow'],
}, async () => {
  const club = await startClub({ workers: { analyse: sketchyAnalyse } });
  const { ann, bob, server } = club;
  await club.setUp();
  await bob.press(await club.win(bob), 'Share').final();
  await club.pass(9 * DAY);
  await club.win(bob);
  await ann.run('/freecell leaderboard public:true').final();
  await bob.press(await ann.run('/freecell race').final(), 'Join').final();
  await bob.run('/freecell new deal:1').final();
  await bob
    .run(`/freecell move moves:${club.db.prepare('SELECT solution FROM deals WHERE number = 1').pluck().get()}`)
    .final();
  await bob.press(await bob.run('/freecell resume').final(), 'Share').final();
  await club.pass(MINUTE);
  const naming = () => server.general.messages().filter(({ text }) => text.includes('Bob'));
  const pictures = () => club.posts().map(({ attachments }) => attachments[0]?.id);
  const [named, before] = [naming().map(({ id }) => id), pictures()];
  const kinds = club.db.prepare('SELECT DISTINCT kind FROM posts WHERE message_id IN (SELECT value FROM json_each(?))');
  // The last share is seen before the bot has Discord's answer, from which it records it.
  await expect
    .poll(() => kinds.pluck().all(JSON.stringify(named)).sort())
    .toEqual(['answer', 'challenge', 'daily', 'race', 'sharedWin', 'standings']);

  await upgrade(club);
  await bob.press(await bob.run('/freecell forget-me').final(), 'Delete').final();
  await club.pass(MINUTE);
  expect([naming(), pictures()]).toEqual([[], before]);
  expect(server.general.messages().map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});

test('the bonuses that format 2 left stale are worked out again', async () => {
  const club = await startContest();
  club.score(club.bob);
  club.score(club.ann, 1);
  await club.pass(DAY);
  expect((await club.standings(club.ann, 'all'))[1]).toContain('Ann · 7 points');
  club.db.prepare('DELETE FROM players WHERE id = ?').run(club.bob.user.id);
  await upgrade(club);
  expect(await club.standings(club.ann, 'all')).toEqual([expect.stringContaining('Ann · 8 points')]);
});

test('the suspect wins of format 2 are listed, but for those that were ruled on', async () => {
  const club = await startContest();
  for (const player of [club.bob, club.cat]) await club.win(player);
  await club.ann.press(await club.admin('fair-play', { player: club.cat.user }), 'Clear 1').final();
  club.db.exec(`DROP INDEX listed_standings; ALTER TABLE standings DROP COLUMN is_listed;
                CREATE INDEX suspect_evidence ON evidence (day); ${upgradeSteps(/is_listed/)}`);
  expect((await club.admin('fair-play')).text.match(/Bob|Cat/g)).toEqual(['Bob']);
});
