import { spawnSync } from 'node:child_process';
import { chownSync, copyFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { keepBackups } from '../../src/bot/daily-backup.ts';
import { createLog } from '../../src/bot/log.ts';
import { createMetrics } from '../../src/bot/metrics.ts';
import { parseSettings } from '../../src/bot/settings.ts';
import { restoreReport } from '../../src/cli/backup.ts';
import { automaticBackupPath, backupFolder, copyDatabase, newestDailyBackup } from '../../src/db/backups.ts';
import { openDatabase } from '../../src/db/database.ts';
import { backUp } from '../../src/play/restore/backup.ts';
import { contentsOf } from '../../src/play/restore/contents.ts';
import { tempFolder } from '../support/folder.ts';
import { needs } from '../support/needs.ts';
import { Cli, install, MAIN, runCli } from '../support/process.ts';

const PLAYED = 'test/releases/1.0.0/freecell.db';
const NOW = new Date('2030-01-31T12:00:00Z');

/** A backup from a first start, beside a database that has been played in since. */
function firstBackup(name = 'first.db') {
  const folder = tempFolder();
  const [path, file] = [join(folder, 'freecell.db'), join(folder, name)];
  openDatabase(path).close();
  backUp(path, file);
  copyFileSync(PLAYED, path);
  return { path, file, games: contentsOf(path).games, env: { DATABASE_PATH: path } };
}

test('a script is told what a restore undoes, and undoes nothing without --yes', async () => {
  const { path, file, games, env } = firstBackup();
  const report = new RegExp(`^\\S+ was made .* ago.*Games +0 +${games}\\n.*WARNING: this backup holds no games`, 's');
  expect(await runCli(['restore', file, '--dry-run'], { env })).toMatchObject({
    code: 0,
    output: expect.stringMatching(report),
  });
  expect([games > 0, contentsOf(path).games]).toEqual([true, games]);

  expect(await runCli(['restore', file], { env })).toMatchObject({
    code: 1,
    output: expect.stringContaining('add --yes'),
  });
  expect(contentsOf(path).games).toBe(games);

  const { code, output } = await runCli(['restore', file, '--yes'], { env });
  expect(output).toMatch(report);
  expect([code, contentsOf(path).games]).toEqual([0, 0]);
  expect(contentsOf(/days as (\S+)\./.exec(output)[1]).games).toBe(games);
});

test.for([
  ['', '\n', false],
  ['', '\x04', false],
  ['', 'Yes\n', true],
  ['--yes', '', true],
])('at a terminal, restore %s answered with %j restores: %s', async ([flag, answer, restores], context) => {
  needs(context, spawnSync('script', ['--version']).status === 0, "util-linux's `script`");
  const { path, file, games, env } = firstBackup();
  const line = `"${process.execPath}" "${MAIN}" restore "${file}" ${flag}`;
  const cli = new Cli([], { env, command: ['script', '-qec', line, '/dev/null'] });
  if (answer) {
    await cli.printed(/Restore it\?/);
    cli.child.stdin.write(answer);
  }
  expect([(await cli.ended).code, contentsOf(path).games]).toEqual(restores ? [0, 0] : [1, games]);
});

test("a backup's age comes from its time, or from its name once a copy has reset that", () => {
  const { path, file } = firstBackup('freecell-2030-01-28-daily.db');
  const ageWithTime = (time: string) => {
    utimesSync(file, new Date(time), new Date(time));
    return restoreReport(path, file, NOW).text;
  };
  expect(ageWithTime('2030-01-28T00:30:00Z')).toContain('was made 3 days ago, at 2030-01-28 00:30 UTC.');
  expect(ageWithTime('2030-01-31T11:59:00Z')).toContain('was made 3 days ago, on 2030-01-28.');
});

test('a backup that is not behind the live database needs no question', () => {
  const { path, file } = firstBackup();
  backUp(path, file);
  expect(restoreReport(path, file, NOW)).toEqual({
    loses: false,
    text: expect.stringContaining('last play in it was 3 years ago'),
  });
  expect(restoreReport(`${path}.none`, file, NOW)).toEqual({
    loses: false,
    text: expect.stringContaining('no live database'),
  });
});

test("another bot's backup needs the question, however much more it holds", () => {
  expect(restoreReport(PLAYED, 'test/releases/1.1.0/freecell.db', NOW).loses).toBe(true);
});

test.each([
  ['missing', (path: string) => rmSync(path)],
  ['empty', (path: string) => writeFileSync(path, '')],
])('a database that is %s beside its backups is refused, with both ways on', async (state, lose) => {
  const { host } = await install();
  const path = host.databasePath;
  const [newest, mine] = [automaticBackupPath(path, new Date(), 'daily'), join(host.folder, 'mine.db')];
  for (const file of [path, newest, mine]) copyDatabase(PLAYED, file);
  lose(path);
  const advice = new RegExp(`is ${state}.*restore ${newest}.*start afresh on purpose, move the folder`, 's');
  const endings = await Promise.all([host.run('start'), host.run('doctor'), host.run('backup', mine)]);
  for (const ending of endings) expect(ending).toMatchObject({ code: 1, output: expect.stringMatching(advice) });

  renameSync(backupFolder(path), join(host.folder, 'old'));
  await host.start();
  expect(await host.run('backup', mine)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/holds play that .* does not.*restore .*mine\.db/s),
  });
  expect(contentsOf(mine)).toEqual(contentsOf(PLAYED));
});

test('the empty backup of a first start is made again once there are games, and never the reverse', async () => {
  const databasePath = join(tempFolder(), 'freecell.db');
  const log = createLog(parseSettings({}), new PassThrough());
  const gamesKept = async () => {
    const clock = { now: () => NOW.getTime(), isRight: () => true };
    await keepBackups({ databasePath, clock, log, metrics: createMetrics(), signal: new AbortController().signal });
    return contentsOf(newestDailyBackup(databasePath).path).games;
  };
  openDatabase(databasePath).close();
  expect(await gamesKept()).toBe(0);
  copyFileSync(PLAYED, databasePath);
  expect(await gamesKept()).toBeGreaterThan(0);
  copyFileSync(firstBackup().file, databasePath);
  expect(await gamesKept()).toBeGreaterThan(0);
});

test("run as root, it leaves the files with the bot's user", async (context) => {
  needs(context, process.getuid?.() === 0, 'root');
  const { path, file, env } = firstBackup();
  chownSync(path, 1000, 1000);
  expect(await runCli(['restore', file, '--yes'], { env })).toMatchObject({ code: 0 });
  expect([path, backupFolder(path)].map((made) => statSync(made).uid)).toEqual([1000, 1000]);
});
