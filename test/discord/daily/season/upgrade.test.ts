import { expect, test } from 'vitest';
import { DAY, MINUTE, said, startClub } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';
import { upgradeSteps } from '../../../support/database.ts';

/** Takes away all that format 2 did not record of roles and answers, and upgrades what is left. */
async function upgrade(club): Promise<void> {
  await club.stop();
  club.db.exec(`DROP TABLE made_roles; DROP TABLE role_orders; DROP TABLE command_answers;
                ALTER TABLE role_holders DROP COLUMN is_gift; ${upgradeSteps(/is_gift|made_roles|role_orders|command_answers|bonus_days/)}`);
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
