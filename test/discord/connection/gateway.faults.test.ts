import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../bench/live/free-port.ts';
import { InteractionFailed, type StandIn, startStandIn } from '../../../src/playground/stand-in.ts';
import { movesOn } from '../../support/board.ts';
import { deal, watchedInstallation, watchedWorld } from '../../support/faults.ts';
import { install } from '../../support/process.ts';

type Gateway = StandIn['gateway'];

describe('the connection', () => {
  test.each<[string, (gateway: Gateway) => void]>([
    ['is cut', (gateway) => gateway.drop()],
    ['is asked to reconnect', (gateway) => gateway.askToReconnect()],
    ['has its session invalidated, resumably', (gateway) => gateway.invalidateSession(true)],
    ['is closed with 4000', (gateway) => gateway.closeWith(4000)],
  ])('%s: a press made meanwhile is played once, after the resume', async (_, interrupt) => {
    const { discord, ann, board, stored, bot, errors } = await watchedWorld();
    interrupt(discord.gateway);
    expect(movesOn(await ann.press(board, '1').final())).toBe(1);
    await discord.waitFor('health', () => bot.health().gateway);
    expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
    expect(stored()).toEqual({ cursor: 1, revision: 1 });
    expect(errors()).toEqual([]);
  });

  test.each<[string, (gateway: Gateway) => void]>([
    ['op 9', (gateway) => gateway.invalidateSession(false)],
    ['4009', (gateway) => gateway.closeWith(4009)],
  ])('loses its session by %s: health shows it, and old boards work in the new one', async (_, interrupt) => {
    const { discord, ann, board, bot } = await watchedWorld();
    interrupt(discord.gateway);
    await discord.waitFor('ill health', () => !bot.health().gateway);
    await discord.waitFor('health', () => bot.health().gateway);
    expect(discord.gateway.identifies).toBe(2);
    expect(movesOn(await ann.press(board, '1').final())).toBe(1);
  });

  test('is refused for a while: the bot waits quietly, and plays on when Discord is back', async () => {
    const port = await freePort();
    const { discord, host, ann, expectCleanRun } = await watchedInstallation({}, { port });
    const bot = await host.start();
    await ann.press(await deal(ann), '1').final();
    await discord.close();
    await sleep(2000);

    const back = await startStandIn({ port });
    onTestFinished(() => back.close());
    back.world.commands = discord.world.commands;
    const { general } = back.addServer('Card club');
    const annAgain = back.as(back.addUser('Ann'), general);
    await bot.printed(/Connected to Discord again/);
    expect(movesOn(await annAgain.run('/freecell resume').final())).toBe(1);
    expect(bot.log.filter(({ shard }) => shard === 0)).toHaveLength(2);
    expectCleanRun();
  });

  test('has three shards, which each serve their servers before and after a drop', async () => {
    const world = await watchedWorld({ standIn: { shards: 3 } });
    const { discord } = world;
    const servers = Array.from({ length: 9 }, (_, index) => discord.addServer(`Club ${index}`));
    expect(new Set(servers.map(({ id }) => (BigInt(id) >> 22n) % 3n)).size).toBe(3);
    const players = [...servers.map(({ general }) => general), undefined].map((channel) =>
      discord.as(discord.addUser('Someone'), channel),
    );
    const boards = await Promise.all(players.map(deal));
    discord.gateway.drop();
    const moved = await Promise.all(players.map((player, index) => player.press(boards[index], '1').final()));
    expect(moved.map(movesOn)).toEqual(players.map(() => 1));
    expect(discord.gateway).toMatchObject({ identifies: 3, resumes: 3 });
  });
});

describe('an interaction that arrives twice acts once', () => {
  test.each([0, 150])('%i ms apart', async (afterMs) => {
    const { discord, ann, board, stored } = await watchedWorld();
    const twice = async <Value>(act: () => Promise<Value>) => {
      const before = discord.requests.length;
      discord.faults.repeatNextInteraction(afterMs);
      const value = await act();
      // It follows the repeat down the same connection.
      discord.faults.delayNextInteraction(afterMs + 1);
      await ann.run('/freecell export');
      expect(discord.requests.length - before).toBe(2);
      return value;
    };
    await twice(() => ann.press(board, '1'));
    await twice(() => ann.press(board, 'Undo'));
    const moved = await twice(() => ann.run('/freecell move moves:1a 1b 1c').final());
    const undone = await twice(() => ann.run('/freecell undo').final());
    expect([moved, undone].map(movesOn)).toEqual([3, 2]);
    const box = await twice(() => ann.press(undone, 'Type'));
    await twice(() => ann.submit(box.modal, { 'Up to': '2c' }));
    expect(stored()).toEqual({ cursor: 3, revision: 5 });
  });
});

describe('an interaction that arrives after Discord has given up', () => {
  async function late(world: Awaited<ReturnType<typeof watchedWorld>>, act: () => Promise<unknown>) {
    const { discord } = world;
    discord.faults.delayNextInteraction(3100);
    const failed = expect(act()).rejects.toThrow(InteractionFailed);
    await world.pass(3100);
    await failed;
    await discord.waitFor('the late answer', () => world.logged.some(({ msg }) => /too late/.test(msg)));
    expect(discord.requests.filter(({ status }) => status === 404).map(({ code }) => code)).toEqual([10062]);
  }

  test('a command does nothing, so typing it again does it once', async () => {
    const world = await watchedWorld();
    await world.ann.run('/freecell move moves:1a 1b');
    await late(world, () => world.ann.run('/freecell undo'));
    expect(movesOn(await world.ann.run('/freecell undo').final())).toBe(1);
  });

  test('a press that is made again moves once', async () => {
    const world = await watchedWorld();
    await late(world, () => world.ann.press(world.board, '1'));
    expect(movesOn(await world.ann.press(world.board, '1').final())).toBe(1);
    expect(world.stored()).toEqual({ cursor: 1, revision: 1 });
  });

  test('a box that is sent again moves once', async () => {
    const world = await watchedWorld();
    const { modal } = await world.ann.press(world.board, 'Type');
    const submit = () => world.ann.submit(modal, { 'Up to': '1a' });
    await late(world, submit);
    expect(movesOn(await submit().final())).toBe(1);
    expect(world.stored()).toEqual({ cursor: 1, revision: 1 });
  });

  test('a clock that runs a minute fast costs one deferral, and loses no command', async () => {
    let ahead = 0;
    const world = await watchedWorld({ standIn: { now: () => Date.parse('2026-03-04T12:00:00Z') - ahead } });
    ahead = 60_000;
    const first = await world.ann.run('/freecell move moves:1a');
    expect([first.kind, movesOn(await first.final())]).toEqual(['deferred-reply', 1]);
    expect((await world.ann.run('/freecell undo')).kind).toBe('reply');
  });
});

test('a gateway that refuses the first handshakes ends up with one bot, which answers', async () => {
  const { discord, ann, host } = await install();
  discord.gateway.handshakesToRefuse = 3;
  await host.start();
  // Long enough for a client that was given up on to have connected again.
  await sleep(2000);
  expect(discord.gateway.identifies).toBe(1);
  expect(movesOn(await deal(ann))).toBe(0);
});

test('a server that removes the bot between two sessions is no longer posted to', async () => {
  const world = await watchedWorld();
  const { discord, server, ann, bot } = world;
  await ann.run('/freecell-admin daily').final();
  discord.gateway.invalidateSession(false);
  server.removeBot();
  await discord.waitFor('a new session', () => discord.gateway.identifies === 2 && bot.health().gateway, 20_000);
  await world.pass(24 * 3_600_000);
  expect(discord.requests.filter(({ route }) => route === 'post')).toHaveLength(1);
});

test('a database that is damaged under the running bot shows in its health, with advice', async () => {
  const damage = Object.assign(new Error('database disk image is malformed'), { code: 'SQLITE_CORRUPT' });
  const { ann, bot, logged } = await watchedWorld({ workers: { firstWinnable: () => Promise.reject(damage) } });
  await ann.run('/freecell new cells:2').final();
  expect(bot.health().storage).toBe(false);
  expect(logged.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('backup to restore'));
});

describe('commands are registered', () => {
  const puts = ({ requests }: StandIn) => requests.filter(({ method }) => method === 'PUT').map(({ status }) => status);

  test('only when they differ from what Discord has', async () => {
    const world = await watchedWorld();
    await world.start();
    expect(puts(world.discord)).toEqual([200]);
    world.discord.world.commands[0].description = 'Changed elsewhere';
    await world.start();
    expect(puts(world.discord)).toEqual([200, 200]);
  });

  test('on a later tick if Discord fails, and the bot plays meanwhile', async () => {
    const world = await watchedWorld();
    world.discord.world.commands[0].description = 'Changed elsewhere';
    const down = world.discord.faults.fail('put-commands', { status: 503, times: 100 });
    await world.start();
    expect(movesOn(await world.ann.press(world.board, '1').final())).toBe(1);
    down.cancel();
    await world.pass(60_000);
    await world.pass(60_000);
    expect(puts(world.discord).filter((status) => status === 200)).toHaveLength(2);
  });

  test('for servers alone where User Install is off, once and with advice', async () => {
    const world = await watchedWorld({ standIn: { userInstall: false } });
    await world.start();
    expect(puts(world.discord)).toEqual([200]);
    expect(world.logged.map(({ msg }) => msg)).toContainEqual(expect.stringContaining('Turn on User Install'));
    expect(movesOn(await world.ann.press(world.board, '1').final())).toBe(1);
  });
});
