/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { findMadeRole } from '../../../../src/play/daily/made-roles.ts';
import { DAY, HOUR, MINUTE, said } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';

async function startWithPrize(options = 'period:day') {
  const club = await startContest();
  const prize = club.addPrize();
  await club.useRole(prize.role, options);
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
  await club.useRole(other, 'period:month');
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
  expect((await club.useRole(role)).text).toContain(`The winners of the last week hold <@&${role.id}>`);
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
  club.server.leave(club.bob.user);
  for (const wait of [DAY, MINUTE]) await club.pass(wait);
  expect([club.holders(), club.requests('member').length]).toEqual([['Cat'], 2]);
});

describe('only what the bot gave is taken back', () => {
  test('so a member who had the role before winning keeps it', async () => {
    const club = await startWithPrize();
    const { ann, bob, cat, server, role, holders } = club;
    server.join(bob.user, role);
    for (const winner of [bob, cat]) club.score(winner);
    for (const wait of [DAY, MINUTE]) await club.pass(wait);
    expect(await club.status()).toContain('I will not take it from Bob,');
    expect(club.requests('member')).toHaveLength(2);
    club.score(ann);
    await club.pass(DAY);
    expect(holders()).toEqual(['Ann', 'Bob']);
  });

  test.each([
    ['refused', { status: 403, code: 60003 }, MINUTE],
    ['lost, and then refused', { status: 502, times: 4 }, HOUR],
  ])('so one who got it by hand after a gift was %s keeps it', async (_, failure, wait) => {
    const club = await startWithPrize();
    const { bob, server, discord, role, holders } = club;
    club.score(bob);
    discord.faults.fail('give-role', failure);
    await club.pass(DAY);
    discord.faults.fail('give-role', { status: 403, code: 60003 });
    await club.pass(wait);
    expect(holders()).toEqual([]);
    server.join(bob.user, role);
    for (const wait of [HOUR, DAY]) await club.pass(wait);
    expect([holders(), club.requests('take-role')]).toEqual([['Bob'], []]);
  });

  test('and a gift whose answer was lost counts, though the next try was refused', async () => {
    const club = await startWithPrize();
    club.score(club.bob);
    club.discord.faults.fail('give-role', { status: 502, after: true });
    club.discord.faults.fail('give-role', { status: 403, code: 60003 });
    await club.pass(DAY);
    expect(club.holders()).toEqual(['Bob']);
    await club.pass(DAY);
    expect(club.holders()).toEqual([]);
  });

  test('so a winner who had left, and has it by hand after coming back, keeps it', async () => {
    const club = await startWithPrize();
    club.score(club.bob);
    club.server.leave(club.bob.user);
    await club.pass(DAY);
    club.server.join(club.bob.user, club.role);
    await club.pass(DAY);
    expect(club.holders()).toEqual(['Bob']);
  });
});

describe("a role that is not the bot's", () => {
  test('is given only once the admin has seen what is known of it', async () => {
    const club = await startContest();
    const { ann, server, discord } = club;
    const { role, holders } = club.addPrize();
    const [seen, hidden] = ['staff', 'secrets'].map((name) => server.addChannel(name));
    for (const channel of [seen, hidden]) {
      channel.overwrite(server.everyone, { deny: ['ViewChannel'] });
      channel.overwrite(role, { allow: ['ViewChannel'] });
    }
    seen.overwrite(discord.bot, { allow: ['ViewChannel'] });
    server.general.overwrite(role, { allow: ['SendPolls'] });
    server.setPermissions(role, ['SendMessages', 'ChangeNickname']);
    club.score(club.bob);
    await club.pass(DAY);

    const asked = await club.admin('champion period:day', { role });
    expect(asked.text.split('\n').slice(1, 5)).toEqual([
      `🔓 It opens what not everyone can see: <#${seen.id}>.`,
      `It allows more than everyone may do in <#${server.general.id}>.`,
      'Across the server it adds `ChangeNickname`.',
      expect.stringContaining('cannot check the channels that are hidden from me'),
    ]);
    await club.pass(MINUTE);
    expect([asked.ephemeral, asked.rows, holders()]).toEqual([true, [['Make a role'], ['Use this role']], []]);
    const [used] = await Promise.all([1, 2].map(() => ann.pressId(asked, asked.buttons[1].custom_id).final()));
    expect([used.rows, holders(), club.requests('give-role').length]).toEqual([[], ['Bob'], 1]);
    expect(await club.status()).toContain(`not everyone can see: <#${seen.id}>`);
  });

  test('is checked again at the press, and so is the admin', async () => {
    const club = await startContest();
    const { ann, server, discord } = club;
    const { role } = club.addPrize();
    const [manager, granter] = server.members.get(ann.user);
    const asked = await club.admin('champion', { role });
    const answer = (label = 'Use this role') => said(ann.press(asked, label));
    for (const [held, permission, reason] of [
      [manager, 'ManageGuild', 'You need the Manage Server'],
      [granter, 'ManageRoles', 'You need the Manage Roles'],
      [server.members.get(discord.bot)[0], 'ManageRoles', 'I lack Manage Roles'],
    ] as const) {
      server.setPermissions(held, []);
      for (const label of ['Use this role', 'Make a role']) expect(await answer(label)).toContain(reason);
      server.setPermissions(held, [permission]);
    }
    server.setPermissions(role, ['BanMembers']);
    expect(await answer()).toContain('moderating powers');
    server.setPermissions(role, ['ChangeNickname']);
    expect(await answer()).toContain('has changed since I asked');
    server.deleteRole(role);
    expect(await answer()).toContain('has been deleted');
    expect([await club.status(), club.requests('make-role')]).toEqual([expect.not.stringContaining('🏆'), []]);
  });

  test('stays when only the period is named, and the period when only a role is', async () => {
    const club = await startWithPrize();
    expect((await club.admin('champion period:month')).text).toContain(`last month hold <@&${club.role.id}>`);
    const other = club.server.addRole('Monarch');
    expect((await club.useRole(other)).text).toContain(`last month hold <@&${other.id}>`);
  });
});

describe('the role that the bot makes', () => {
  /** Bob is yesterday's winner, and Ann has the offer before her. */
  async function startWithOffer() {
    const club = await startContest();
    club.addPrize('FreeCell champion');
    const before = club.server.roles.length;
    club.score(club.bob);
    await club.pass(DAY);
    const offer = await club.admin('champion period:day');
    return Object.assign(club, {
      make: () => said(club.ann.pressId(offer, offer.buttons[0].custom_id)),
      made: () => club.server.roles.slice(before),
      recorded: () => findMadeRole(club, { guildId: club.server.id, purpose: 'champion' }),
    });
  }

  test('has no permissions, is made once, and needs no confirming', async () => {
    const club = await startWithOffer();
    const { bob, server, make, made } = club;
    const [answer] = await Promise.all([make(), make()]);
    const [role] = made();
    expect(made()).toMatchObject([{ id: club.recorded(), name: 'FreeCell champion', permissions: 0n }]);
    expect(answer).toMatch(new RegExp(`last day hold <@&${role.id}>.*\nChampions now: Bob.$`));
    expect(server.holdersOf(role)).toEqual([bob.user]);

    for (const turnOn of [make, () => club.admin('champion period:day', { role })]) {
      expect((await club.admin('champion')).rows).toEqual([['Make a role']]);
      expect(server.holdersOf(role)).toEqual([]);
      await turnOn();
      expect([made(), server.holdersOf(role)]).toEqual([[role], [bob.user]]);
    }
  });

  test('is made again once it has been deleted', async () => {
    const club = await startWithOffer();
    await club.make();
    club.server.deleteRole(club.made()[0]);
    const offer = await club.admin('champion period:day');
    await club.ann.press(offer, 'Make a role').final();
    expect(club.made().map((role) => [role.id, club.server.holdersOf(role)])).toEqual([
      [club.recorded(), [club.bob.user]],
    ]);
  });

  test.each([true, false])('is made once through a lost answer and a restart (took effect: %s)', async (after) => {
    const club = await startWithOffer();
    club.discord.faults.fail('make-role', { status: 502, after });
    expect(await club.make()).toContain('still making');
    await club.start();
    expect(club.requests('make-role')).toHaveLength(1);
    await club.pass(MINUTE);
    expect(club.made().map((role) => [role.id, club.server.holdersOf(role)])).toEqual([
      [club.recorded(), [club.bob.user]],
    ]);
  });

  test('is not given if the admin has turned it off meanwhile', async () => {
    const club = await startWithOffer();
    club.discord.faults.fail('make-role', { status: 502, after: true });
    await club.make();
    await club.admin('champion');
    await club.pass(MINUTE);
    expect(club.made().map((role) => [role.id, club.server.holdersOf(role)])).toEqual([[club.recorded(), []]]);
  });

  test('is not asked for again after a refusal, which the admin is told', async () => {
    const club = await startWithOffer();
    club.discord.faults.fail('make-role', { status: 400, code: 30005 });
    expect(await club.make()).toContain('30005');
    await club.pass(2 * HOUR);
    expect(club.made()).toEqual([]);
  });
});

test('status says that a change of role is failing and what to do, until it has gone through', async () => {
  const club = await startWithPrize();
  club.score(club.bob);
  club.discord.faults.fail('give-role', { status: 502, times: 4 });
  await club.pass(DAY);
  expect(await club.status()).toMatch(
    /yet to give or take back the role for: Bob.*not being passed on.*502.*I try again/s,
  );
  await club.admin('champion period:day');
  expect(club.holders()).toEqual(['Bob']);
  expect(await club.status()).not.toMatch(/yet to|not being passed on/);
});

test('a period named while the role is deleted waits for the next role', async () => {
  const club = await startWithPrize();
  club.server.deleteRole(club.role);
  await club.heard();
  expect((await club.admin('champion period:month')).text).toContain('has been deleted');
  expect((await club.useRole(club.addPrize('Winner').role)).text).toContain('of the last month');
});
