import { expect, test } from 'vitest';
import { movesOn } from '../support/board.ts';
import { deal, reading, watchedInstallation } from '../support/faults.ts';

const RESTARTING = 'I am restarting, so nothing changed';

test('SIGTERM lets presses finish, gives every search an answer, and takes under five seconds', async () => {
  const { discord, host, ann, addPlayers, expectCleanRun } = await watchedInstallation();
  const bot = await host.start();
  const board = await deal(ann);
  // Far more searching than a shutdown has time for.
  const searches = await Promise.all(addPlayers(60).map((player) => player.run('/freecell new cells:0')));
  const hold = discord.faults.hold('callback');
  const pressed = ann.press(board, '1');
  await hold.reached;

  const asked = performance.now();
  const ended = bot.kill('SIGTERM');
  await bot.printed(/Stopping/);
  hold.release();
  expect(movesOn(await pressed.final())).toBe(1);
  expect((await ann.press(board, '2').final()).text).toContain(RESTARTING);
  expect(await ended).toMatchObject({ code: 0 });
  expect(performance.now() - asked).toBeLessThan(5000);

  const answers = await Promise.all(searches.map((search) => search.final(100)));
  const turnedAway = answers.filter(({ text }) => text.includes(RESTARTING));
  const dealt = answers.filter((answer) => movesOn(answer) === 0);
  expect(turnedAway.length).toBeGreaterThan(0);
  expect(turnedAway.length + dealt.length).toBe(searches.length);
  expect(reading(host.databasePath, (db) => db.prepare('SELECT count(*) FROM games').pluck().get())).toBe(
    dealt.length + 1,
  );
  expect(bot.log.filter(({ level }) => level === 'error')).toEqual([]);
  expectCleanRun();

  await host.start();
  expect(movesOn(await ann.press(board, '2').final())).toBe(2);
});
