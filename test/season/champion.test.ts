import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../daily/club.ts';
import { startContest } from './contest.ts';

async function startWithPrize(options = 'period:day') {
  const club = await startContest();
  const prize = club.addPrize();
  await club.admin(`champion ${options}`, { role: prize.role });
  return Object.assign(club, prize);
}

test("passes to each day's winners, but not for a helped win, and needs no daily post", async () => {
  const club = await startWithPrize();
  const { ann, bob, cat, holders } = club;
  club.score(bob);
  club.score(cat);
  club.score(ann, 1);
  await club.pass(MINUTE);
  expect(holders()).toEqual([]);
  await club.pass(DAY);
  expect(holders()).toEqual(['Bob', 'Cat']);
  expect(await club.status()).toContain('Champions now: Bob and Cat');
  club.score(cat);
  await club.pass(DAY);
  expect(holders()).toEqual(['Cat']);
  expect(club.requests('give-role')).toHaveLength(2);
  club.score(cat, 0, true);
  await club.pass(DAY);
  expect(holders()).toEqual([]);
});

test("is the week's by default, and follows rulings, a change of role and forget-me", async () => {
  const club = await startWithPrize('');
  const { bob, cat, server, holders } = club;
  club.score(bob);
  club.score(cat, 1);
  await club.pass(DAY);
  expect(holders()).toEqual([]);
  await club.pass(DAY);
  const heldBy = (names: string[]) => expect.poll(holders).toEqual(names);
  await heldBy(['Bob']);

  const struck = await club.strike(bob, '2026-05-30');
  await heldBy(['Cat']);
  await club.ann.press(struck, 'Undo').final();
  await heldBy(['Bob']);
  await club.admin('exclude', { player: bob.user });
  await heldBy(['Cat']);
  await club.admin('exclude', { player: bob.user });
  await heldBy(['Bob']);

  const other = server.addRole('Monarch');
  await club.admin('champion period:month', { role: other });
  expect([holders(), server.holdersOf(other)]).toEqual([[], [bob.user]]);
  await club.forget(bob);
  await club.pass(MINUTE);
  expect(server.holdersOf(other)).toEqual([cat.user]);
  expect((await club.admin('champion')).text).toContain("no champion's role now");
  expect(server.holdersOf(other)).toEqual([]);
  expect(club.db.prepare('SELECT * FROM role_holders').all()).toEqual([]);
});

test('refuses a role that is unsafe, or that the admin or the bot could not give', async () => {
  const club = await startContest();
  const { server, discord, ann } = club;
  const role = server.addRole('Champion');
  const answer = async (chosen = role) => (await club.admin('champion', { role: chosen })).text;
  expect(await answer()).toContain('I lack Manage Roles');
  const bots = server.grant(discord.bot, 'ManageRoles');
  expect(await answer()).toContain('My own role is too low');
  server.moveToTop(bots);
  const anns = server.grant(ann.user);
  server.moveToTop(role);
  server.moveToTop(bots);
  expect(await answer()).toContain('You need the Manage Roles');
  server.setPermissions(anns, ['ManageRoles']);
  expect(await answer()).toContain('You could not grant');
  server.moveToTop(anns);

  for (const power of ['Administrator', 'KickMembers', 'ManageMessages', 'ModerateMembers', 'ManageRoles'] as const)
    expect(await answer(server.addRole(power, { permissions: [power] }))).toContain('moderating powers');
  const local = server.addRole('Local');
  server.general.overwrite(local, { allow: ['ManageMessages'] });
  expect(await answer(local)).toContain('moderating powers');
  for (const fixed of [server.everyone, server.addRole('Boosters', { managed: true })])
    expect(await answer(fixed)).toContain('cannot be given');
  expect(await club.status()).not.toContain('hold');
  expect(await answer()).toContain(`The winners of the last week hold <@&${role.id}>`);
});

test('trouble with the role costs no post and no request, and status names it', async () => {
  const club = await startWithPrize();
  const { server, discord, role, holders } = club;
  await club.setUp();
  const [bots] = server.members.get(discord.bot);
  club.score(club.bob);
  const troubles = [
    [() => server.setPermissions(bots, []), () => server.setPermissions(bots, ['ManageRoles']), 'I lack Manage Roles'],
    [() => server.moveToTop(role), () => server.moveToTop(bots), 'too low'],
    [() => server.setPermissions(role, ['BanMembers']), () => server.setPermissions(role, []), 'moderating powers'],
  ] as const;
  for (const [index, [cause, mend, reason]] of troubles.entries()) {
    cause();
    await club.heard();
    await club.pass(index === 0 ? DAY : MINUTE);
    expect(await club.status()).toMatch(new RegExp(`not being passed on.*${reason}`));
    mend();
  }
  expect([club.posts().length, club.requests('give-role')]).toEqual([2, []]);

  discord.faults.fail('give-role', { status: 403, code: 60003 });
  await club.heard();
  for (const wait of [MINUTE, MINUTE]) await club.pass(wait);
  expect([holders(), await club.status()]).toEqual([[], expect.stringContaining('60003')]);
  await club.pass(HOUR);
  expect(holders()).toEqual(['Bob']);

  server.deleteRole(role);
  expect(await club.status()).toContain('role has been deleted');
});

test('a winner who has left holds up nobody, and is asked for once', async () => {
  const club = await startWithPrize();
  club.score(club.bob);
  club.score(club.cat);
  club.server.members.delete(club.bob.user);
  for (const wait of [DAY, MINUTE]) await club.pass(wait);
  expect([club.holders(), club.requests('give-role').length]).toEqual([['Cat'], 2]);
});
