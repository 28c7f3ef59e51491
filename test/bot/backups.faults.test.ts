import { readdirSync, readFileSync, statfsSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { backupJob, keepBackups } from '../../src/bot/daily-backup.ts';
import { createLog } from '../../src/bot/log.ts';
import { createMetrics } from '../../src/bot/metrics.ts';
import { createTick } from '../../src/bot/scheduler.ts';
import { parseSettings } from '../../src/bot/settings.ts';
import { automaticBackups, backupFolder, copyDatabase } from '../../src/db/backups.ts';
import { openDatabase } from '../../src/db/database.ts';
import { addNotes, damage, databaseWithNotes, notesIn, withFile } from '../support/database.ts';
import { tempFolder } from '../support/folder.ts';
import { MAIN, runCli } from '../support/process.ts';

const day = (number: number) => new Date(Date.UTC(2030, 0, number, 12));

const keepOn = (context, time: Date, isRight = true) =>
  keepBackups({ ...context, clock: { now: () => time.getTime(), isRight: () => isRight } });

function keeper(databasePath: string, signal = new AbortController().signal) {
  const output = new PassThrough();
  const clock = { now: () => Date.now(), isRight: () => true };
  const context = { databasePath, clock, log: createLog(parseSettings({}), output), metrics: createMetrics(), signal };
  const days = () => automaticBackups(databasePath).map((backup) => Number(backup.day.slice(-2)));
  return { context, days, logged: () => String(output.read()) };
}

afterEach(() => vi.useRealTimers());

test('one backup is made a day, a week of them is kept, and downtime is caught up', async () => {
  const { context, days, logged } = keeper(databaseWithNotes('a'));
  for (const number of [1, 2, 2, 3, 8, 9]) await keepOn(context, day(number));
  expect(days()).toEqual([9, 8, 3]);
  expect(logged().match(/Made the daily backup/g)).toHaveLength(5);

  await keepOn(context, day(30));
  expect(readdirSync(backupFolder(context.databasePath))).toEqual(['freecell-2030-01-30-daily.db']);
  expect(notesIn(automaticBackups(context.databasePath)[0].path)).toEqual(['a']);
  expect(await context.metrics.registry.metrics()).toContain(`backup_timestamp_seconds ${day(30).getTime() / 1000}`);
});

test('a running bot makes the next backup once the day has changed, as in a sleep', async () => {
  vi.useFakeTimers({ now: day(1), toFake: ['Date'] });
  const stopping = new AbortController();
  const { context, days } = keeper(databaseWithNotes('a'), stopping.signal);
  const tick = createTick([backupJob(context)], () => console.error, stopping.signal);
  const made = async (count: number) => {
    while (automaticBackups(context.databasePath).filter(({ whole }) => whole).length < count) {
      await tick();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  await made(1);
  vi.setSystemTime(day(2));
  await made(2);
  stopping.abort();
  expect(days()).toEqual([2, 1]);
});

test('no backup is removed while the clock is in doubt', async () => {
  const { context, days } = keeper(databaseWithNotes('a'));
  await keepOn(context, day(1));
  await keepOn(context, day(30), false);
  expect(days()).toEqual([30, 1]);
});

test('damage is reported, and never rotates the last good backup away', async () => {
  const { context, days, logged } = keeper(databaseWithNotes('a'));
  await keepOn(context, day(1));
  damage(context.databasePath);
  await keepOn(context, day(20));
  expect(days()).toEqual([1]);
  expect(logged()).toMatch(/"level":"error".*is damaged/);
});

test('a backup of a database under constant writes ends, and is of one moment', async () => {
  const path = databaseWithNotes('x'.repeat(8_000_000));
  const { db, close } = openDatabase(path);
  const writing = setInterval(db.transaction(() => addNotes(db, 'one', 'its pair')));
  const file = join(tempFolder(), 'copy.db');
  const ending = await runCli(['backup', file], { env: { DATABASE_PATH: path } });
  clearInterval(writing);
  close();
  expect(ending).toMatchObject({ code: 0 });
  const pairs = notesIn(file).length - 1;
  expect([pairs > 0, pairs % 2]).toEqual([true, 0]);
});

test('a write that fails halfway leaves the earlier backup, the database and no scraps', async () => {
  const path = databaseWithNotes('old');
  const file = join(tempFolder(), 'copy.db');
  const env = { DATABASE_PATH: path };
  await runCli(['backup', file], { env });
  withFile(path, (db) => addNotes(db, 'x'.repeat(4_000_000)));
  const command = ['sh', '-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, MAIN];
  const refusal = { code: 1, output: expect.stringContaining('the disk has room') };

  expect(await runCli(['backup', file], { env, command })).toMatchObject(refusal);
  expect([readdirSync(dirname(file)), notesIn(file)]).toEqual([['copy.db'], ['old']]);

  // This time it is the copy of the replaced database that does not fit.
  expect(await runCli(['restore', file], { env, command })).toMatchObject(refusal);
  expect(notesIn(path)).toHaveLength(2);
  expect(readdirSync(dirname(path)).filter((name) => name.includes('partial'))).toEqual([]);
});

test('a copy that would fill the disk is not started', () => {
  const path = databaseWithNotes('a');
  const folder = tempFolder();
  const { blocks, bsize } = statfsSync(folder);
  // A hole as large as the disk takes no room itself. Only pages that the header counts are copied.
  const [bytes, pages] = [readFileSync(path), Math.ceil((blocks * bsize) / 4096)];
  bytes.writeUInt32BE(pages, 28);
  writeFileSync(path, bytes);
  truncateSync(path, pages * 4096);
  expect(() => copyDatabase(path, join(folder, 'copy.db'))).toThrow(/too full.*needs \d+ MB/);
  expect(readdirSync(folder)).toEqual([]);
});
