import { expect, test } from 'vitest';
import { DAY, MINUTE, said } from '../../support/club.ts';
import { startContest } from '../../support/contest.ts';

const SLOW = { tags: 'slow' };
const LATER = 4000;

/** Ann and the bot may both manage roles. */
async function startServer() {
  const club = await startContest();
  const { server, discord, ann, bob } = club;
  const [anns, bots] = [ann.user, discord.bot].map((user) => server.grant(user, 'ManageRoles'));
  const made = () => server.roles.filter(({ name }) => name === 'FreeCell daily');
  return Object.assign(club, {
    ...{ anns, bots, made },
    holders: () => server.holdersOf(made()[0]).map(({ name }) => name),
    hasButton: () => club.posts().at(-1).rows.flat().includes('Ping me'),
    /** The button of today's post, as on a screen that no edit reaches. */
    button() {
      const post = club.posts().at(-1);
      const { custom_id } = post.buttons.find(({ label }) => label === 'Ping me');
      return () => bob.pressId(post, custom_id);
    },
  });
}

test('it is off until allowed, and then gives and takes the role that the post pings', async () => {
  const club = await startServer();
  const { ann, bob, made, holders, hasButton } = club;
  const offer = await club.admin('daily');
  expect([hasButton(), made()]).toEqual([false, []]);
  const [answer] = await Promise.all([1, 2].map(() => said(ann.pressId(offer, offer.buttons[0].custom_id))));
  expect(made()).toMatchObject([{ permissions: 0n }]);
  expect(answer).toContain(`pings <@&${made()[0].id}>`);
  expect((await club.admin('champion', { role: made()[0] })).text).toContain('Anyone can take that role');
  await club.pass(MINUTE);

  const press = club.button();
  const taps = [...(await Promise.all([press().final(), press().final()])), await press().final()];
  expect(taps).toMatchObject(Array(3).fill({ ephemeral: true, pinged: [], text: expect.stringContaining('You have') }));
  expect([holders(), club.requests('give-role').length]).toEqual([['Bob'], 1]);
  await club.pass(LATER);
  for (const _ of [1, 2]) expect([await said(press()), holders()]).toEqual([expect.stringContaining('no longer'), []]);
  expect(club.db.prepare('SELECT * FROM pinged').all()).toEqual([]);

  await club.pass(DAY);
  expect([club.posts().at(-1).pinged, hasButton()]).toEqual([[expect.stringContaining(made()[0].id)], true]);
  await said(press());
  expect(holders()).toEqual(['Bob']);
  expect(await club.forget(club.discord.as(bob.user))).toContain('role from **Ping me**');
  expect(holders()).toEqual([]);
});

test('forget-me takes the role back once it can, unless they have asked for it again', SLOW, async () => {
  const club = await startServer();
  const { server, bots, bob, cat, holders } = club;
  await club.setUp('ping-me:true');
  const [post] = club.posts();
  for (const player of [bob, cat]) await player.press(post, 'Ping me').final();
  await club.start();
  server.setPermissions(bots, []);
  for (const player of [bob, cat]) await club.forget(player);
  await club.pass(MINUTE);
  expect([holders(), club.db.serialize().includes(bob.user.id)]).toEqual([['Bob', 'Cat'], false]);

  server.setPermissions(bots, ['ManageRoles']);
  club.discord.faults.fail('take-role', { status: 502, times: 8 });
  await club.heard();
  await club.pass(MINUTE);
  expect(holders()).toEqual(['Bob', 'Cat']);
  expect(await said(cat.press(post, 'Ping me'))).toContain('no longer');
  await club.pass(LATER);
  expect(await said(cat.press(post, 'Ping me'))).toContain('You have');
  await club.pass(MINUTE);
  expect(holders()).toEqual(['Cat']);
});

test.each([true, false])(
  'a first post pings, by a role that is mentionable only if it must be (%s)',
  SLOW,
  async (mustBe) => {
    const club = await startServer();
    club.server.general.overwrite(club.discord.bot, { [mustBe ? 'deny' : 'allow']: ['MentionEveryone'] });
    const answer = await club.setUp('ping-me:true');
    const [{ mentionable }] = club.made();
    expect([mentionable, answer.includes('Any member can mention')]).toEqual([mustBe, mustBe]);
    expect([club.posts()[0].pinged.length, club.hasButton()]).toEqual([1, true]);
    club.server.general.overwrite(club.discord.bot, { deny: ['MentionEveryone'] });
    expect((await club.status()).includes('I cannot ping')).toBe(!mustBe);
  },
);

test("the admin's own role waits, and an old button follows the settings of now", SLOW, async () => {
  const club = await startServer();
  const { server, ann, made } = club;
  const role = server.addRole('Players');
  expect(await club.setUp('ping-me:true', { role })).toContain('only with a role that I make');
  const offer = await club.admin('daily', { role });
  expect(await club.setUp('ping-me:true')).toContain(`<@&${role.id}> is not pinged meanwhile`);
  await club.pass(MINUTE);
  const press = club.button();
  expect(await club.setUp('time:9:00', { role: made()[0] })).toContain('is on');

  expect(await club.setUp('ping-me:false')).toContain(`pings <@&${role.id}>`);
  await club.pass(MINUTE);
  expect([club.hasButton(), await said(press())]).toEqual([false, expect.stringContaining('I did not make')]);
  for (const [turnOff, reason] of [
    [() => club.setUp('', { role }), 'I did not make'],
    [() => club.setUp('clear:role'), 'has turned'],
    [() => club.admin('off'), 'has turned'],
  ] as const) {
    await club.setUp('ping-me:true');
    await club.pass(MINUTE);
    await turnOff();
    await club.pass(MINUTE);
    expect([club.hasButton(), await said(press())]).toEqual([false, expect.stringContaining(reason)]);
  }
  expect(await said(ann.press(offer, 'Allow Ping me'))).toContain('The daily post is off');
  expect([made().length, club.requests('give-role')]).toEqual([1, []]);
});

test('a press and status both name each obstacle', SLOW, async () => {
  const club = await startServer();
  const { server, discord, ann, bots, holders } = club;
  await club.setUp('ping-me:true');
  const [role] = club.made();
  const press = club.button();
  const other = server.addChannel('other');
  async function expectRefusal(reason: string) {
    expect(await said(press())).toContain(reason);
    expect(await club.status()).toMatch(new RegExp(`is not working.*${reason}`));
  }
  for (const [cause, mend, reason] of [
    [() => server.setPermissions(role, ['AddReactions']), () => server.setPermissions(role, []), 'given permissions'],
    [() => other.overwrite(role, { allow: ['ViewChannel'] }), () => other.overwrite(role, {}), 'given permissions'],
    [() => other.overwrite(role, { deny: ['SendMessages'] }), () => other.overwrite(role, {}), 'given permissions'],
    [() => server.setPermissions(bots, []), () => server.setPermissions(bots, ['ManageRoles']), 'I lack Manage Roles'],
    [() => server.moveToTop(role), () => [bots, club.anns].map((own) => server.moveToTop(own)), 'too low'],
  ] as const) {
    cause();
    await expectRefusal(reason);
    expect(await club.setUp('ping-me:true')).toContain(reason);
    mend();
  }
  expect(club.requests('give-role')).toEqual([]);
  discord.faults.fail('give-role', { status: 403, code: 60003 });
  await expectRefusal('two-factor');
  discord.faults.fail('give-role', { status: 502, times: 4 });
  expect(await said(press())).toContain('cannot tell whether');
  await said(press());
  expect([holders(), await club.status()]).toEqual([['Bob'], expect.not.stringContaining('not working')]);

  server.deleteRole(role);
  await expectRefusal('has been deleted');
  await ann.press(await club.admin('status'), 'Make a role').final();
  expect([await said(press()), holders()]).toEqual([expect.stringContaining('You have'), ['Bob']]);
});

test('allowing it needs Manage Server and Manage Roles, at the press too', SLOW, async () => {
  const club = await startServer();
  const { server, ann } = club;
  const offer = await club.admin('daily');
  const [manager] = server.members.get(ann.user);
  for (const [held, reason] of [
    [club.anns, 'You need the Manage Roles'],
    [club.bots, 'I lack Manage Roles'],
    [manager, 'You need the Manage Server'],
  ] as const) {
    server.setPermissions(held, []);
    expect(await said(ann.press(offer, 'Allow Ping me'))).toContain(reason);
  }
  expect(club.made()).toEqual([]);
});

test.each([true, false])(
  "its role and the champion's are each made once through lost answers (%s)",
  SLOW,
  async (after) => {
    const club = await startServer();
    club.discord.faults.fail('make-role', { status: 502, after, times: 2 });
    expect(await club.setUp('ping-me:true')).toContain('still making');
    await club.ann.press(await club.admin('champion'), 'Make a role').final();
    await club.setUp('ping-me:true');
    await club.start();
    for (const _ of [1, 2]) await club.pass(MINUTE);
    const names = club.server.roles.map(({ name }) => name).filter((name) => name.startsWith('FreeCell'));
    expect([names.sort(), club.hasButton()]).toEqual([['FreeCell champion', 'FreeCell daily'], true]);
  },
);

test("a refusal to make its role is told, and leaves the post and the champion's role alone", SLOW, async () => {
  const club = await startServer();
  club.discord.faults.fail('make-role', { status: 400, code: 30005 });
  const answer = await club.admin('daily ping-me:true');
  expect([answer.text, answer.rows]).toEqual([expect.stringContaining('30005'), [['Make a role']]]);
  expect([answer.text.includes('champion'), club.hasButton()]).toEqual([false, false]);
});

test('a status with many warnings gives up its small print, and not its figures', SLOW, async () => {
  const club = await startServer();
  const { server, discord, ann, bob, cat } = club;
  server.general.overwrite(discord.bot, { deny: ['MentionEveryone', 'ReadMessageHistory', 'CreatePublicThreads'] });
  await club.setUp('thread:true time:9:00 timezone:America/New_York', { role: server.addRole('Players') });
  await club.setUp('ping-me:true');
  server.setPermissions(club.made()[0], ['AddReactions']);
  club.score(bob);
  await club.admin('exclude', { player: cat.user });
  await ann.run('/freecell settings language:fr').final();
  expect(await club.status()).toMatch(/👥.*1 joueur.*Aucune panne.*Cat/s);
});
