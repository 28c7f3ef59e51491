import { EntryPointCommandHandlerType } from 'discord-api-types/v10';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LAUNCH } from '../../src/discord/player/table.ts';
import { LIMITS } from '../../src/table/server/context.ts';
import { gate } from '../support/board.ts';
import { startWorldWithActivity, startWorldWithTable } from '../support/table.ts';
import { thriftyWorkers } from '../support/workers.ts';

const sessionsIn = ({ db }) => db.prepare("SELECT count(*) FROM table_passes WHERE kind = 'session'").pluck().get();
const neighboursOf = ({ client }) => client.heard.findLast(({ type }) => type === 'neighbours')?.neighbours;

async function openInDiscord(player, command = '/freecell table') {
  return player.press(await player.run(command).final(), 'Open in Discord');
}

describe('starting the Activity', () => {
  test('Open in Discord opens the game that was asked for, whichever was played last', async () => {
    const { ann, sitInActivity } = await startWorldWithActivity();
    const open = async (command: string) => {
      expect((await openInDiscord(ann, command)).kind).toBe('launch');
      return (await sitInActivity(ann)).game.id;
    };
    const daily = await open('/freecell table game:daily');
    const practice = await open('/freecell table game:practice');
    expect(practice).not.toBe(daily);
    expect(await open('/freecell table game:daily')).toBe(daily);
    expect(await open('/freecell table')).toBe(daily);
    expect(await open('/freecell table game:practice')).toBe(practice);
  });

  test('Open in Discord does not wait for a slow deal, but its page does', async () => {
    const slow = gate(thriftyWorkers.analyse);
    let isSlow = false;
    const analyse = (...job) => (isSlow ? slow.held(...job) : thriftyWorkers.analyse(...job));
    const { ann, db, sitInActivity } = await startWorldWithActivity({ workers: { analyse } });
    await ann.run('/freecell daily').final();
    isSlow = true;
    for (const _ of ['first', 'again'])
      expect((await openInDiscord(ann, '/freecell table game:practice')).kind).toBe('launch');
    const seated = sitInActivity(ann);
    await expect.poll(() => db.prepare('SELECT count(*) FROM table_passes').pluck().get()).toBe(3);
    slow.open();
    expect((await seated).game.slot).toBe('practice');
    expect(db.prepare('SELECT kind FROM games').pluck().all()).toEqual(['daily', 'practice']);
  });

  test.each(['DiscordLaunchActivity', 'AppHandler'])('the Entry Point opens the last game under %s', async (name) => {
    const standIn = { entryPointHandler: EntryPointCommandHandlerType[name] };
    const { ann, launch } = await startWorldWithActivity({ standIn });
    await ann.run('/freecell new deal:617').final();
    expect((await (await launch(ann)).play('83')).type).toBe('answer');
    expect((await ann.run('/freecell export').final()).text).toMatch(/617.*Moves: 83/s);
  });

  test('a launch that Discord refuses is answered with a link to the same game', async () => {
    const { ann, bob, server, discord, logged, tokenOn, redeem, seat } = await startWorldWithActivity();
    server.general.overwrite(ann.user, { deny: ['UseEmbeddedActivities'] });
    const message = await (await openInDiscord(ann, '/freecell table game:daily')).final();
    expect([message.ephemeral, message.rows]).toEqual([true, [['Open table']]]);
    expect(message.text).toContain('cannot open inside Discord');
    expect((await seat(await redeem(tokenOn(message)))).game.slot).toBe('daily');

    const offer = await bob.run('/freecell table').final();
    discord.faults.fail('callback', { status: 400, code: 50234 });
    expect((await bob.press(offer, 'Open in Discord').final()).rows).toEqual([['Open table']]);
    expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('where an unverified Activity does not open, a link follows the launch', { tags: 'slow' }, async () => {
    const { waitMs } = LAUNCH;
    onTestFinished(() => void Object.assign(LAUNCH, { waitMs }));
    const world = await startWorldWithActivity({ standIn: { unverified: true } });
    const { ann, bob, cat, discord, server, db, tokenOn, redeem, sitInActivity } = world;
    async function expectLink({ kind, followUps }) {
      await expect.poll(() => followUps).toHaveLength(1);
      const [message] = followUps;
      expect([kind, message.ephemeral, message.rows]).toEqual(['launch', true, [['Open table']]]);
      expect(message.text).toContain('If the table does not open inside Discord');
      expect(await redeem(tokenOn(message))).toBeTypeOf('string');
    }
    expect((await ann.run('/freecell table').final()).text).toContain('If the table does not open inside Discord');
    await expectLink(await ann.launch());

    // Only time tells a tester from anyone else, and their Activity may be open from before.
    const dan = discord.as(discord.addUser('Dan', { isTester: true }), server.general);
    const first = await openInDiscord(dan);
    await sitInActivity(dan);
    await world.pass(60_000);
    const [offer, question] = [await cat.run('/freecell table').final(), await cat.run('/freecell forget-me').final()];
    LAUNCH.waitMs = 300;
    const again = await openInDiscord(dan);
    const ofForgotten = await cat.press(offer, 'Open in Discord');
    await cat.press(question, 'Delete everything').final();
    await expectLink(await openInDiscord(ann));
    expect([first, again, ofForgotten].flatMap(({ followUps }) => followUps)).toEqual([]);
    expect(db.prepare('SELECT count(*) FROM table_passes WHERE player_id = ?').pluck().get(cat.user.id)).toBe(0);

    // The computer sleeps for longer than the launch's token lasts.
    const slept = await openInDiscord(bob);
    await world.sleep(20 * 60_000);
    await expectLink(await openInDiscord(ann));
    expect([slept.followUps, discord.violations]).toEqual([[], []]);

    LAUNCH.waitMs = 60_000;
    const large = discord.addServer('Large club', { withBot: false });
    for (let members = 0; members < 25; members++) discord.as(discord.addUser(bob.user.name), large.general);
    large.addBot();
    await expectLink(await openInDiscord(discord.as(ann.user, large.general)));
  });

  test('a double tap on Open in Discord brings one link, be the launch refused or in doubt', async () => {
    const { ann, discord, server } = await startWorldWithActivity({ standIn: { unverified: true } });
    async function linksAfterDoubleTap(player) {
      await player.run('/freecell new deal:617').final();
      const offer = await player.run('/freecell table').final();
      const links = () => player.messages().filter(({ rows }) => String(rows) === 'Open table').length;
      await player.press(offer, 'Open in Discord');
      await expect.poll(links).toBe(1);
      await player.press(offer, 'Open in Discord');
      await player.run('/freecell table').final();
      return links();
    }
    server.general.overwrite(ann.user, { deny: ['UseEmbeddedActivities'] });
    expect.soft(await linksAfterDoubleTap(ann)).toBe(1);

    const large = discord.addServer('Large club', { withBot: false });
    const members = Array.from({ length: 25 }, () => discord.as(discord.addUser('Dan'), large.general));
    large.addBot();
    expect.soft(await linksAfterDoubleTap(members[0])).toBe(1);
  });

  test('without a secret nothing offers the Activity, and nobody signs in to it', async () => {
    const standIn = { activities: true, entryPointHandler: EntryPointCommandHandlerType.AppHandler };
    const { ann, discord, post } = await startWorldWithTable({ standIn });
    expect((await ann.run('/freecell table').final()).rows).toEqual([['Open table']]);
    expect((await (await ann.launch()).final()).rows).toEqual([['Open table']]);
    discord.world.instances.join(ann.user, ann.channel);
    expect((await post('api/activity', ann.authorize())).status).toBe(401);
  });
});

describe('signing in', () => {
  test('a forged, spent, stale or foreign code or instance makes no session', async () => {
    const world = await startWorldWithActivity();
    const { discord, server, ann, signIn } = world;
    const bob = discord.as(world.bob.user, server.addChannel('elsewhere'));
    await Promise.all([ann.launch(), bob.launch()]);
    const spent = ann.authorize();
    expect((await signIn(spent)).status).toBe(200);
    const stale = ann.authorize();
    await world.pass(11 * 60_000);
    const attempts = {
      spent,
      stale,
      forgedCode: { ...ann.authorize(), code: 'forged' },
      forgedInstance: { ...ann.authorize(), instanceId: 'i-1-gc-2-3' },
      foreignInstance: { ...ann.authorize(), instanceId: bob.authorize().instanceId },
      withoutIdentify: ann.authorize([]),
      ended: bob.authorize(),
    };
    for (const [name, body] of Object.entries(attempts)) {
      if (name === 'ended') bob.leaveActivity();
      const answer = await signIn(body);
      expect([name, answer.status, await answer.json()]).toEqual([name, 401, { error: 'Not signed in.' }]);
    }
    expect(sessionsIn(world)).toBe(1);
    expect((await signIn(ann.authorize())).status).toBe(200);
  });

  test("only bad codes are counted, and a stranger's do not lock a server's players out", async () => {
    const { badCodesAMinute } = LIMITS;
    onTestFinished(() => void Object.assign(LIMITS, { badCodesAMinute }));
    LIMITS.badCodesAMinute = { address: 1, allAddresses: 1, venue: 1 };
    const { ann, discord, signIn } = await startWorldWithActivity();
    await openInDiscord(ann);
    const good = () => ann.authorize();
    const bad = () => ({ code: 'forged', instanceId: 'i-1-gc-2-3' });
    const statuses = [];
    for (const body of [good, good, bad, bad, good, good]) statuses.push((await signIn(body())).status);
    expect(statuses).toEqual([200, 200, 401, 429, 200, 200]);
    expect(discord.requests.filter(({ route }) => route === 'token')).toHaveLength(5);
  });

  test('a user who has left cannot sign in while others play on', async () => {
    const { ann, bob, signIn } = await startWorldWithActivity();
    await ann.launch();
    bob.joinActivity();
    const kept = bob.authorize();
    bob.leaveActivity();
    expect((await signIn(kept)).status).toBe(401);
  });

  test('Discord is not asked about a malformed request, or one from another app', async () => {
    const { ann, discord, signIn, post } = await startWorldWithActivity();
    await ann.launch();
    expect((await signIn({ ...ann.authorize(), instanceId: '../commands' })).status).toBe(400);
    expect((await signIn({ ...ann.authorize(), guildId: '1' })).status).toBe(400);
    expect((await post('api/activity', ann.authorize(), { origin: 'https://1.discordsays.com' })).status).toBe(403);
    expect(discord.requests.filter(({ route }) => route === 'token')).toEqual([]);
  });

  test('a wrong secret is named in the log, and the buttons go on working', async () => {
    const { ann, signIn, logged } = await startWorldWithActivity({ env: { DISCORD_CLIENT_SECRET: 'an-old-secret' } });
    await ann.launch();
    expect((await signIn(ann.authorize())).status).toBe(401);
    expect(JSON.stringify(logged)).toContain('Discord refuses DISCORD_CLIENT_SECRET');
    expect(JSON.stringify(logged)).not.toContain('an-old-secret');
    expect((await ann.run('/freecell new deal:617').final()).text).toContain('Moves 0');
  });

  test('a passing failure at any step is tried again when Discord allows, spends no code twice and is not counted', async () => {
    const { badCodesAMinute } = LIMITS;
    onTestFinished(() => void Object.assign(LIMITS, { badCodesAMinute }));
    LIMITS.badCodesAMinute = { address: 1, allAddresses: 1, venue: 1 };
    const world = await startWorldWithActivity();
    const { ann, discord, signIn, logged } = world;
    const codes = [];
    await ann.launch();
    for (const route of ['token', 'me', 'instance'] as const) {
      for (const status of [500, 429, 'reset'] as const) {
        discord.faults.fail(route, { status, after: status !== 429, retryAfter: 7 });
        let body = ann.authorize();
        codes.push(body.code);
        const failed = await signIn(body);
        const { keepsCode } = await failed.json();
        expect([route, status, failed.status, keepsCode]).toEqual([route, status, 503, route !== 'token']);
        if (!keepsCode) body = ann.authorize();
        if (status === 429) {
          const asked = discord.requests.length;
          const early = await signIn(body);
          expect([failed, early].map(({ headers }) => headers.get('retry-after'))).toEqual(['7', '7']);
          expect(discord.requests).toHaveLength(asked);
          await world.pass(7000);
        }
        expect([route, status, (await signIn(body)).status]).toEqual([route, status, 200]);
        expect((await signIn(body)).status).toBe(401);
      }
    }
    expect(sessionsIn(world)).toBe(9);
    expect(discord.requests.filter(({ route, status }) => route === 'token' && status === 400)).toEqual([]);
    expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
    for (const secret of [discord.clientSecret, discord.token, ...codes]) {
      expect(JSON.stringify(logged)).not.toContain(secret);
    }
  });

  test('the server is the one where Discord says that the instance runs', async () => {
    const world = await startWorldWithActivity();
    const { discord, ann, launch } = world;
    const guest = discord.addUser('Dan', { installedApp: true });
    const withoutBot = discord.addServer('Chess club', { withBot: false });
    expect((await launch(ann)).account.hasStandings).toBe(true);
    expect((await launch(discord.as(ann.user))).account.hasStandings).toBe(false);
    expect((await launch(discord.as(guest, withoutBot.general))).account.hasStandings).toBe(false);
  });
});

test('neighbours are those of one instance, by name and cards home alone', { tags: ['slow'] }, async () => {
  const world = await startWorldWithActivity();
  const { discord, server, ann, bob, launch } = world;
  server.nicks.set(bob.user, 'Bobby');
  await bob.run('/freecell new deal:1').final();
  const cat = discord.as(world.cat.user, server.addChannel('elsewhere'));
  const [anns, bobs, cats] = [await launch(ann), await launch(bob), await launch(cat)];
  const byLink = await world.sit(ann);
  await expect.poll(() => neighboursOf(anns)).toEqual([{ name: 'Bobby', cardsHome: 0 }]);
  expect(neighboursOf(bobs)).toEqual([{ name: 'Ann', cardsHome: 0 }]);

  // Uncovers two aces and a two.
  await bobs.play('6a 6b');
  await expect.poll(() => neighboursOf(anns)).toEqual([{ name: 'Bobby', cardsHome: 3 }]);
  expect(new Set(anns.client.heard.map(({ type }) => type))).toEqual(new Set(['neighbours']));
  expect(neighboursOf(cats)).toEqual([]);
  expect(neighboursOf(byLink)).toBeUndefined();

  bobs.client.socket.close();
  await expect.poll(() => neighboursOf(anns)).toEqual([]);
});

describe('Open in Discord, while the Activity runs', () => {
  const pushedTo = ({ client }) => client.heard.findLast(({ type }) => type === 'game')?.game;

  async function startOnPractice() {
    const world = await startWorldWithActivity();
    await world.ann.run('/freecell new deal:617').final();
    return { world, ann: world.ann, table: await world.launch(world.ann) };
  }

  test('turns it to the game that was asked for, and leaves a table in a browser alone', async () => {
    const { world, ann, table } = await startOnPractice();
    const byLink = await world.sit(ann);
    await openInDiscord(ann, '/freecell table game:daily');
    await expect.poll(() => pushedTo(table)?.slot).toBe('daily');
    await ann.run('/freecell resume game:practice').final();
    await openInDiscord(ann);
    await expect.poll(() => pushedTo(table).number).toBe(617);
    expect(pushedTo(byLink)).toBeUndefined();
  });

  test('is not undone by moves that were on their way, which are caught up with', async () => {
    const { ann, table } = await startOnPractice();
    const batch = { game: table.ref(), edits: [{ do: 'move', move: { from: '1', to: 'a', count: 1 } }] };
    await openInDiscord(ann, '/freecell table game:daily');
    await expect.poll(() => pushedTo(table)?.slot).toBe('daily');
    expect(await table.ask({ do: 'edit', ...batch })).toMatchObject({ type: 'refused', game: { slot: 'daily' } });
    expect((await table.ask({ do: 'catchUp', ...batch })).value.caughtUp).toMatchObject({ number: 617, cursor: 1 });
    expect((await ann.run('/freecell resume').final()).text).toContain('Daily');
  });

  test('turns one that had lost its connection when it is back, unless the player has gone on to another game', async () => {
    const { world, ann, table } = await startOnPractice();
    const comeBack = async () => (await world.seat(table.session, table.game.id)).game.slot;
    table.client.socket.close();
    await openInDiscord(ann, '/freecell table game:daily');
    await expect.poll(() => world.db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(2);
    expect(await comeBack()).toBe('daily');
    await ann.run('/freecell resume game:practice').final();
    expect(await comeBack()).toBe('practice');
  });
});
