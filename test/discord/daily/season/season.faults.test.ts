import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from '../../../../src/db/sqlite.ts';
import { saveDailyChannel } from '../../../../src/play/daily/channels.ts';
import { orderRole } from '../../../../src/play/daily/made-roles.ts';
import { saveChampionRole } from '../../../../src/play/daily/season/champion-role.ts';
import { saveHolder } from '../../../../src/play/daily/season/champions.ts';
import { applyRuling } from '../../../../src/play/daily/season/fair-play.ts';
import { setReminder } from '../../../../src/play/daily/season/reminders.ts';
import { DAY, HOUR, MINUTE, said } from '../../../support/club.ts';
import { startContest } from '../../../support/contest.ts';
import { tempFolder } from '../../../support/folder.ts';
import { Installation } from '../../../support/process.ts';

const FOREVER = Number.POSITIVE_INFINITY;
/** Longer than a nonce lasts. */
const AWAY_MS = 5 * MINUTE;

/** A zone in which it is past 22:00 now, so that reminders are due and no day closes during a test. */
function lateEvening(): string {
  const ahead = ((22 - new Date().getUTCHours() + 36) % 24) - 12;
  return `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
}

/** Bob won five weeks ago, and yesterday ahead of Ann. The bot is stopped, and has sent nothing. */
async function startWithHistory(now: number, options = {}) {
  const club = await startContest({ ...options, at: new Date(now - 35 * DAY).toISOString() });
  club.score(club.bob);
  await club.setTime(now - DAY);
  club.score(club.bob);
  club.score(club.ann, 1);
  const yesterday = club.daily().day;
  await club.setTime(now);
  await club.stop();
  return Object.assign(club, { yesterday });
}

function postIn({ db, server }, { id: channelId }, thread = false): void {
  saveDailyChannel(db, { guildId: server.id, channelId, roleId: null, time: null, timezone: null, thread }, '');
}

/** Cat still holds the day's role, which is due to Bob. */
function moveRole(club) {
  const { db, server, cat } = club;
  const { role, holders } = club.addPrize();
  server.join(cat.user, role);
  saveChampionRole({ db }, server.id, { roleId: role.id, span: 'day' });
  saveHolder(
    { db, memory: new Map() },
    { guildId: server.id, roleId: role.id, userId: cat.user.id, isGift: true },
    true,
  );
  return { record: 'SELECT min(is_settled) FROM role_holders', seen: holders, expected: ['Bob'] };
}

const closings = (messages) =>
  messages.map(({ text, attachments }) => [text.match(/is over/g)?.length, attachments.length]);

/** By the route that does it: each makes something due, and gives the query that is true once it is recorded. */
const DUE = {
  'a closing post': [
    'post',
    (club) => {
      postIn(club, club.server.general);
      return {
        record: "SELECT state = 'sent' FROM daily_posts",
        seen: () => closings(club.posts()),
        expected: [[2, 2]],
      };
    },
  ],
  'a thread': [
    'start-thread',
    (club) => {
      const { general } = club.server;
      postIn(club, general, true);
      return {
        record: 'SELECT has_thread FROM daily_posts',
        seen: () => [club.posts().length, general.threads.length],
        expected: [1, 1],
      };
    },
  ],
  "a forum's post": [
    'forum-post',
    (club) => {
      const forum = club.server.addChannel('games', { kind: 'forum' });
      postIn(club, forum);
      const seen = () => closings(forum.threads.flatMap((thread) => thread.messages()));
      return { record: 'SELECT has_thread FROM daily_posts', seen, expected: [[2, 2]] };
    },
  ],
  'a reminder': [
    'post',
    (club) => {
      setReminder({ db: club.db }, { playerId: club.bob.user.id }, { on: true });
      return { record: "SELECT state = 'sent' FROM reminders", seen: () => club.inbox(club.bob).length, expected: 1 };
    },
  ],
  "the role's making": [
    'make-role',
    (club) => {
      const { db, server } = club;
      club.addPrize();
      orderRole({ db }, { guildId: server.id, purpose: 'champion', name: 'Made', span: 'day' });
      const made = () => server.roles.filter(({ name }) => name === 'Made');
      const seen = () => made().map((role) => server.holdersOf(role).map(({ name }) => name));
      return { record: 'SELECT count(*) FROM made_roles', seen, expected: [['Bob']] };
    },
  ],
  "the role's taking": ['take-role', moveRole],
  "the role's giving": ['give-role', moveRole],
} as const;

const CASES = Object.keys(DUE).flatMap((what) => [true, false].map((after) => [what, after] as const));

const isRecorded = ({ db }, { record }) => db.prepare(record).pluck().get() === 1;

/** A real process on a copy of the club's database, killed with one request on the wire. */
async function killDuring(what: string, after: boolean) {
  const databasePath = join(tempFolder(), 'freecell.db');
  const env = { DAILY_TIMEZONE: lateEvening(), DAILY_SEED: 'a seed for tests' };
  const club = await startWithHistory(Date.now(), { env });
  const host = new Installation(club.discord, { ...env, DATABASE_PATH: databasePath });
  const [route, makeDue] = DUE[what];
  const due = makeDue(club);
  await club.db.backup(databasePath);
  const db = new Database(databasePath);
  onTestFinished(() => void db.close());
  Object.assign(club, { db, play: { ...club.play, db } });
  const held = club.discord.faults.hold(route, { after });
  const bot = host.spawn(['start']);
  expect(await Promise.race([held.reached.then(() => null), bot.ended])).toBeNull();
  await bot.kill();
  held.drop();
  await club.pass(AWAY_MS);
  // The process reads the real clock, which has not moved on.
  db.prepare('UPDATE role_orders SET asked_at = asked_at - ?').run(AWAY_MS);
  return { club, host, due };
}

describe('a kill', { timeout: 120_000 }, () => {
  test.each(CASES)('during %s (took effect: %s) leaves it done once', async (what, after) => {
    const { club, host, due } = await killDuring(what, after);
    await host.start();
    await expect.poll(() => [isRecorded(club, due), due.seen()]).toEqual([true, due.expected]);
  });

  test('leaves no stale champion when the unrecorded one has lost the title since', async () => {
    const { club, host, due } = await killDuring("the role's giving", true);
    expect(due.seen()).toEqual(['Bob']);
    applyRuling(
      club.play,
      { guildId: club.server.id, day: club.yesterday, playerId: club.bob.user.id },
      { ruling: 'struck', by: null, at: null },
    );
    await host.start();
    await expect.poll(due.seen).toEqual(['Ann']);
  });
});

describe('a 5xx', () => {
  const EVENING = Date.parse('2026-06-10T22:00Z');

  describe.each([2, FOREVER])('that comes %s times', (times) => {
    test.each(CASES)('during %s (took effect: %s) leaves it done once', async (what, after) => {
      const club = await startWithHistory(EVENING);
      const [route, makeDue] = DUE[what];
      const due = makeDue(club);
      const fault = club.discord.faults.fail(route, { status: 502, after, times });
      await club.start();
      expect(fault.caught).not.toEqual([]);
      await club.pass(AWAY_MS);
      fault.cancel();
      for (let ticks = 0; ticks < 2; ticks++) await club.pass(AWAY_MS);
      expect([isRecorded(club, due), due.seen()]).toEqual([true, due.expected]);
    });
  });

  test.each([true, false])(
    "that outlasts a closing post's day names the podium once (took effect: %s)",
    async (after) => {
      const club = await startWithHistory(EVENING);
      postIn(club, club.server.general);
      const fault = club.discord.faults.fail('post', { status: 502, after, times: FOREVER });
      await club.start();
      await club.stop();
      fault.cancel();
      await club.pass(9 * DAY + HOUR);
      await club.start();
      const months = club.posts().map(({ text }) => text.includes('May 2026 is over'));
      expect(months).toEqual(after ? [true, false] : [true]);
    },
  );

  test.each([true, false])(
    'during a share to the thread is told, and a second press posts one line (took effect: %s)',
    async (after) => {
      const club = await startContest();
      await club.setUp('thread:true');
      const won = await club.win(club.bob);
      const fault = club.discord.faults.fail('post', { status: 502, after, times: FOREVER });
      await club.bob.press(won, 'Share');
      await club.bob.waitForMessage('did not confirm', 20_000);
      fault.cancel();
      expect(await said(club.bob.press(won, 'Share'))).toContain("in the day's thread");
      expect(club.server.general.threads[0].messages()).toHaveLength(1);
    },
  );
});
