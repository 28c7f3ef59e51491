/** @module-tag slow */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { everyMinute } from '../../src/bot/scheduler.ts';
import { DAY, HOUR, MINUTE, startClub } from '../support/club.ts';
import { finishRace, startRace } from '../support/race.ts';

const errorsIn = ({ logged }) => logged.filter(({ level }) => level === 'error').map(({ msg }) => msg);
const openedDays = ({ db }) => db.prepare('SELECT day FROM dailies WHERE opens_at IS NOT NULL').pluck().all();

async function clubWithStreakOfTwo() {
  const club = await startClub();
  await club.setUp();
  await club.win(club.ann);
  await club.pass(DAY);
  await club.win(club.ann);
  return club;
}

describe('a missed day', () => {
  test.each([
    ['13 seconds', 13_000, 3],
    ['a minute less than half', 12 * HOUR - MINUTE, 3],
    ['half', 12 * HOUR, 1],
  ])('on which the bot was connected for %s', async (_, connected, streak) => {
    const club = await clubWithStreakOfTwo();
    await club.setTime(Date.parse('2026-03-06T00:00:00Z') - MINUTE);
    await club.pass(MINUTE);
    for (let left = connected; left > 0; left -= 2 * MINUTE) await club.pass(Math.min(left, 2 * MINUTE));
    await club.stop();
    await club.setTime('2026-03-07T12:00:00Z');
    await club.start();
    expect((await club.win(club.ann)).text).toContain(`Streak ${streak}`);
  });

  test.each([true, false])('that the computer slept through ends no streak (steady clock stops: %s)', async (stops) => {
    const club = await clubWithStreakOfTwo();
    for (const hours of [13, 22, 13]) await club.sleep(hours * HOUR, stops);
    expect(openedDays(club)).toContain('2026-03-06');
    expect((await club.win(club.ann)).text).toMatch(/Sat 7 Mar 2026.*Streak 3/s);
    expect(errorsIn(club)).toEqual([]);
  });

  test("that does not count brings no reminder, and ends neither the next reminder nor the server's run", async () => {
    const club = await clubWithStreakOfTwo();
    await club.ann.run('/freecell settings reminder:true').final();
    const reminders = () => club.posts(club.discord.dm(club.ann.user)).map(({ text }) => text);
    await club.sleep(34 * HOUR);
    expect(reminders()).toEqual([]);
    await club.sleep(3 * HOUR);
    await club.pass(21 * HOUR);
    expect(reminders()).toEqual([expect.stringContaining('streak of 2 days')]);
    await club.win(club.ann);
    await club.pass(3 * HOUR);
    expect(club.posts().at(-1).text).toContain('Server streak: 3 days');
  });

  test('from before the time was measured still counts, and a short day that was won does too', async () => {
    const club = await clubWithStreakOfTwo();
    await club.pass(DAY);
    club.db.exec("UPDATE dailies SET connected_ms = iif(day = '2026-03-06', NULL, 0)");
    await club.sleep(DAY);
    expect(await club.stats(club.ann)).toContain('Streak 0 · Best streak 2');
  });
});

describe('a wrong clock', () => {
  test.each([
    [31 * DAY, /31 days ahead of Discord's/],
    [-2 * DAY, /2 days behind Discord's/],
  ])('at a boot, %i ms off, opens, posts and deletes nothing, and says so', async (ahead, complaint) => {
    const club = await clubWithStreakOfTwo();
    const { ann } = club;
    await club.stop();
    await club.pass(DAY);
    const before = [openedDays(club), club.posts().length];
    club.setClockAhead(ahead);
    await club.start();
    await club.pass(MINUTE);
    expect(await club.setUp('time:9:00')).toContain('No daily opens or is posted until');
    expect([openedDays(club), club.posts().length]).toEqual(before);
    expect((await club.open(ann)).text).toContain("the clock of the bot's computer is wrong");
    expect(await club.stats(ann)).toContain('Streak 2 · Best streak 2');
    expect(club.bot.health()).toEqual({ gateway: true, storage: true, clock: false });
    expect(errorsIn(club)).toEqual([expect.stringMatching(complaint)]);

    club.setClockAhead(0);
    await club.discord.waitFor("the day's post", () => club.posts().length === 3);
    expect((await club.win(ann)).text).toMatch(/Fri 6 Mar 2026.*Streak 3/s);
    expect(club.bot.health()).toEqual({ gateway: true, storage: true });
  });

  test('that is a few minutes off holds up nothing, and the day still ends at the true midnight', async () => {
    const club = await startClub({ at: '2026-03-04T23:58:00Z', clockAhead: 4 * MINUTE });
    expect([club.bot.health().clock, openedDays(club)]).toEqual([undefined, ['2026-03-04']]);
    await club.pass(2 * MINUTE);
    expect(openedDays(club)).toEqual(['2026-03-04', '2026-03-05']);
  });

  test('that is set back leaves no post waiting for a limit of the old time', async () => {
    const club = await startClub();
    vi.useFakeTimers({ now: Date.now() + DAY, toFake: ['Date'], shouldAdvanceTime: true });
    await club.setUp();
    vi.useRealTimers();
    club.setClockAhead(-MINUTE);
    await club.discord.waitFor('the jump', () => club.logged.some(({ msg }) => /clock has been set/.test(msg)));
    const servers = Array.from({ length: 26 }, (_, index) => club.addServer(`Club ${index}`));
    await Promise.all(servers.map(({ ann }) => club.setUp('', {}, ann)));
    await club.pass(DAY);
    expect(servers.map(({ server }) => club.posts(server.general).length)).toEqual(servers.map(() => 2));
  });

  test('is not followed while Discord cannot confirm it', async () => {
    const club = await startClub();
    club.discord.faults.fail('application', { status: 'reset', times: 100 });
    club.setClockAhead(31 * DAY);
    await club.pass(MINUTE);
    expect([club.bot.clock.now(), club.bot.health().clock]).toEqual([club.now(), false]);
  });

  test.each([5 * 365 * DAY, -2 * DAY, 45_000])('set by %i ms leaves a race its true times', async (ahead) => {
    const club = await startClub();
    const boards = await startRace(club, club.ann, club.bob);
    const { starts_at } = club.db.prepare('SELECT starts_at FROM races').get();
    club.setClockAhead(ahead);
    await club.setTime(starts_at + MINUTE);
    await finishRace(club, club.ann, boards);
    expect(club.db.prepare('SELECT max(finish_ms) FROM racers').pluck().get()).toBe(MINUTE);
  });
});

describe("the minute's tick", () => {
  afterEach(() => vi.useRealTimers());

  test.each([
    ['forwards by 30 years, unnoticed', 30 * 365 * DAY, false],
    ['back by two days', -2 * DAY, true],
  ])('goes on, in silence, with a clock set %s', async (_, jump, restarts) => {
    vi.useFakeTimers({ now: Date.parse('2026-03-04T12:00:10Z') });
    const [run, warn] = [vi.fn(), vi.spyOn(console, 'warn')];
    const minutes = everyMinute(run);
    vi.setSystemTime(Date.now() + jump);
    if (restarts) minutes.restart();
    await vi.advanceTimersByTimeAsync(3 * MINUTE);
    minutes.stop();
    expect([run.mock.calls.length, warn.mock.calls, vi.getTimerCount()]).toEqual([3, [], 0]);
    warn.mockRestore();
  });
});
