import { expect, test } from 'vitest';
import { Database } from '../../../src/db/sqlite.ts';
import { movesOn, solutionFor } from '../../support/board.ts';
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
  const lastMove = solutionFor(db, ann).split(' ').at(-1);
  await ann.waitForMessage('Your race starts');
  db.close();
  return {
    ...{ ...installed, bob, post, board, startsAt, lastMove },
    /** Spares the test the rest of ten minutes: the race had this long to go at the kill. The bot must be down. */
    leave(ms: number): number {
      const writer = new Database(host.databasePath);
      const dueAt = writer.prepare('UPDATE races SET due_at = up_at + ? RETURNING due_at').pluck().get(ms);
      writer.close();
      return dueAt;
    },
    stored: () =>
      reading(host.databasePath, (file) =>
        file
          .prepare(
            'SELECT phase, due_at AS dueAt, finish_ms AS finishMs, rank FROM races JOIN racers ON race_id = id ORDER BY seat',
          )
          .all(),
      ),
    podiums: () =>
      installed.discord.requests.filter(({ route, body }) => route === 'edit-message' && body.attachments.length > 0),
  };
}

test('a race whose end falls after a kill goes on, ends with nobody pressing, and only once', WITHIN, async () => {
  const { host, discord, ann, post, board, startsAt, lastMove, leave, stored, podiums, expectCleanRun } =
    await raceUnderWay();
  await host.bot.kill('SIGKILL');
  const killedAt = Date.now();
  const dueAt = leave(5000);
  await discord.waitFor('the old end', () => Date.now() > dueAt + 1000, 20_000);
  await host.start();
  expect(movesOn(await ann.press(post, 'Play').final())).toBe(movesOn(board));
  expect((await ann.run('/freecell move', { moves: lastMove }).final()).text).toContain('You were first');
  const [running] = stored();
  expect(running.finishMs).toBeLessThanOrEqual(killedAt - startsAt + 2000);

  await ann.waitForMessage('Ann won in', 60_000);
  const ended = stored();
  // By the race's own clock, not by the next minute's tick.
  expect(Date.now() - ended[0].dueAt).toSatisfy((lateMs) => lateMs >= 0 && lateMs < 10_000);
  expect(ended.map(({ phase, rank }) => [phase, rank])).toEqual([1, 2].map((rank) => ['ended', rank]));
  expectCleanRun();
  await host.restart('SIGKILL');
  expect((await ann.run('/freecell stats').final()).text).toContain('Races 1 · Races won 1');
  expect(stored()).toEqual(ended);
  expect(discord.requests.filter(({ body }) => body?.allowed_mentions?.users)).toHaveLength(1);
  expect(new Set(podiums().map(({ body }) => body.content)).size).toBe(1);
  expectCleanRun();
});

test('a race gets its podium through a kill in mid-edit', WITHIN, async () => {
  const { host, discord, ann, bob, post, lastMove, stored, expectCleanRun } = await raceUnderWay();
  await ann.run('/freecell move', { moves: lastMove }).final();
  await ann.waitForMessage('Ann has won', 20_000);
  const question = await bob.press(await bob.run('/freecell race').final(), 'Give up').final();
  const hold = discord.faults.hold('edit-message');
  await bob.press(question, 'Give up').final();
  await hold.reached;
  await host.restart('SIGKILL');

  await ann.waitForMessage(({ id, attachments }) => id === post.id && attachments.length === 1, 20_000);
  expect(stored()).toMatchObject([1, 2].map((rank) => ({ phase: 'ended', rank })));
  await expect.poll(() => ann.channel.messages(), { timeout: 30_000 }).toHaveLength(1);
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
    return server.general
      .messages()
      .flatMap(({ attachments, pinged }) => (pinged.length > 0 ? [] : attachments.length));
  };
  await expect.poll(podiums, { timeout: 40_000 }).toEqual(Array(8).fill(1));
  expect(discord.statusCounts[429]).toBeUndefined();
});
