import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { movesOn } from '../../support/board.ts';
import { startClub } from '../../support/club.ts';
import { reading, watchedInstallation } from '../../support/faults.ts';
import { finishRace, openLobby, startRace } from '../../support/race.ts';

const WITHIN = { timeout: 180_000 };

/** The bot as a process, in a race that Ann is one move from winning. */
async function raceUnderWay() {
  const installed = await watchedInstallation();
  const { host, ann, addPlayers } = installed;
  await host.start();
  const db = new Database(host.databasePath);
  const [bob] = addPlayers(1);
  const post = await ann.press(await openLobby(ann, bob), 'Start').final();
  const startsAt = db.prepare('SELECT starts_at FROM races').pluck().get();
  await installed.discord.waitFor('the countdown', () => Date.now() >= startsAt);
  const board = await finishRace({ db }, ann, post, 1);
  db.close();
  return {
    ...{ ...installed, bob, post, board },
    /** Spares the test the rest of ten minutes. The bot must be down. */
    endIn(ms: number): number {
      const dueAt = Date.now() + ms;
      const writer = new Database(host.databasePath);
      writer.prepare('UPDATE races SET due_at = ?').run(dueAt);
      writer.close();
      return dueAt;
    },
    stored: () =>
      reading(host.databasePath, (file) =>
        file.prepare('SELECT phase, due_at AS dueAt, rank FROM races JOIN racers ON race_id = id ORDER BY seat').all(),
      ),
    podiums: () =>
      installed.discord.requests.filter(({ route, body }) => route === 'edit-message' && body.attachments.length > 0),
  };
}

test('a race outlives a kill, ends at its limit with nobody pressing, and does not end again', WITHIN, async () => {
  const { host, ann, post, board, endIn, stored, podiums, expectCleanRun } = await raceUnderWay();
  await host.bot.kill('SIGKILL');
  const dueAt = endIn(20_000);
  await host.start();
  expect(movesOn(await ann.press(post, 'Play').final())).toBe(movesOn(board));
  expect(stored()[0].phase).toBe('running');

  await ann.waitForMessage('Nobody finished', 40_000);
  // By the race's own clock, not by the next minute's tick.
  expect(Date.now() - dueAt).toSatisfy((lateMs) => lateMs >= 0 && lateMs < 10_000);
  expectCleanRun();
  await host.restart('SIGKILL');
  await sleep(3000);
  expect(stored()).toEqual([1, 2].map((rank) => ({ phase: 'ended', dueAt, rank })));
  expect(ann.channel.messages()).toHaveLength(1);
  expect(new Set(podiums().map(({ body }) => body.content)).size).toBe(1);
  expect((await ann.run('/freecell stats').final()).text).toContain('Races 1 · Races won 0');
  expectCleanRun();
});

test('a race that ran out while the bot was down gets its podium, through a kill in mid-edit', WITHIN, async () => {
  const { host, discord, ann, post, endIn, stored, expectCleanRun } = await raceUnderWay();
  await host.bot.kill('SIGKILL');
  const dueAt = endIn(0);
  const hold = discord.faults.hold('edit-message');
  await host.start();
  await hold.reached;
  await host.restart('SIGKILL');

  await ann.waitForMessage(({ id, attachments }) => id === post.id && attachments.length === 1, 20_000);
  expect(stored()).toEqual([1, 2].map((rank) => ({ phase: 'ended', dueAt, rank })));
  expect(ann.channel.messages()).toHaveLength(1);
  expectCleanRun();
});

test("eight races that end together in one channel keep within that channel's limit", async () => {
  const world = await startClub({ standIn: { routeLimits: true } });
  const { discord, server } = world;
  const newPlayer = (name: string) => discord.as(discord.addUser(name), server.general);
  for (let race = 0; race < 8; race++) await startRace(world, newPlayer(`Host ${race}`), newPlayer(`Rival ${race}`));
  await world.pass(10 * 60_000);
  // An edit that was under way, or had to wait for the limit, is made again once its post has rested.
  const podiums = async () => {
    await world.pass(5000);
    return server.general.messages().map(({ attachments }) => attachments.length);
  };
  await expect.poll(podiums, { timeout: 40_000 }).toEqual(Array(8).fill(1));
  expect(discord.statusCounts[429]).toBeUndefined();
});
