import { randomInt } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { DateTime } from 'luxon';
import { Advice, counted } from '../bot/advice.ts';
import type { Settings } from '../bot/settings.ts';
import { backupFolder, forgottenListPath, RETENTION_DAYS } from '../db/backups.ts';
import { type Db, isOlderFormat } from '../db/database.ts';
import { beginStep, withProgress } from '../db/progress.ts';
import { type Play, secret } from '../play/core/index.ts';
import { createPlay } from '../play/index.ts';
import {
  backUp,
  type Contents,
  contentsOf,
  hasGames,
  hasPlayUnknownTo,
  requireBackup,
  requireStopped,
  restore,
} from '../play/restore/index.ts';
import { startWorkers } from '../workers/pool.ts';

export interface RestoreOptions {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

export function backupCommand({ databasePath }: Settings, file: string): void {
  withProgress([databasePath], false, () => backUp(databasePath, file));
  console.log(`Backed up ${databasePath} to ${file}.`);
}

interface RestoreReport {
  readonly text: string;
  /** The live database holds play that the backup lacks. */
  readonly loses: boolean;
}

const COUNTS = {
  Players: 'players',
  Games: 'games',
  'Daily wins': 'dailyWins',
  'Daily channels': 'dailyChannels',
} as const;

const utc = (ms: number) => DateTime.fromMillis(ms, { zone: 'utc', locale: 'en' });
const minuteOf = (ms: number) => utc(ms).toFormat("yyyy-MM-dd HH:mm 'UTC'");
const ago = (ms: number, now: Date) => utc(Math.min(ms, now.getTime() - 1)).toRelative({ base: utc(now.getTime()) });

function ageOf(file: string, now: Date): string {
  const { mtimeMs } = statSync(file);
  // Copying a file resets its time, but an automatic backup also has its day in its name.
  const day = /\d{4}-\d\d-\d\d(?=-(daily|upgrade|replaced))/.exec(basename(file))?.[0];
  if (day && day < minuteOf(mtimeMs).slice(0, day.length)) return `${ago(Date.parse(day), now)}, on ${day}`;
  return `${ago(mtimeMs, now)}, at ${minuteOf(mtimeMs)}`;
}

function table(columns: Record<string, Contents>): string[] {
  const all = Object.values(columns);
  const rows = [
    ['', ...Object.keys(columns)],
    ...Object.entries(COUNTS).map(([label, field]) => [label, ...all.map((contents) => String(contents[field]))]),
    ['Last played', ...all.map(({ lastPlayedAt }) => (lastPlayedAt === null ? 'never' : minuteOf(lastPlayedAt)))],
  ];
  return rows.map(([label, ...cells]) => `  ${label.padEnd(15)}${cells.map((cell) => cell.padStart(22)).join('')}`);
}

function loss(databasePath: string, file: string, backup: Contents | null, live: Contents | null): string | null {
  if (backup?.games === 0 && live?.games) {
    return `WARNING: this backup holds no games. Restoring it removes the live database's ${counted(live.games, 'game')}.`;
  }
  const isAhead = hasPlayUnknownTo(databasePath, file);
  if (isAhead) return 'The live database holds play that this backup does not. Restoring undoes it.';
  const isPartlyReadable = isAhead === null && hasGames(databasePath);
  return isPartlyReadable ? 'The live database may hold play that this backup does not. Restoring undoes it.' : null;
}

/** How old a backup is, and what it holds beside the live database. */
export function restoreReport(databasePath: string, file: string, now: Date): RestoreReport {
  const [backup, live] = [contentsOf(file), contentsOf(databasePath)];
  const warning = loss(databasePath, file, backup, live);
  const isNewHome = !existsSync(databasePath) && !existsSync(backupFolder(databasePath));
  const lines = [
    `${file} was made ${ageOf(file, now)}.`,
    backup?.lastPlayedAt && `The last play in it was ${ago(backup.lastPlayedAt, now)}.`,
    ...table({ ...(backup && { Backup: backup }), ...(live && { 'Live database': live }) }),
    !live && (existsSync(databasePath) ? 'The live database cannot be read.' : 'There is no live database yet.'),
    isNewHome &&
      `Nothing here says who has asked to be forgotten since. If you have the old ${forgottenListPath(databasePath)}, put it there first.`,
    warning,
  ];
  return { text: lines.filter(Boolean).join('\n'), loses: Boolean(warning) };
}

function playOn({ dailyTimezone, dailySeed }: Settings, db: Db): Play {
  const daily = { dailyTimezone, dailySeed: dailySeed ?? secret(db, 'daily-seed') };
  return createPlay({ db, now: Date.now, workers: startWorkers(), random: randomInt, ...daily });
}

function restoreCommand(settings: Settings, file: string, checked: string): void {
  const { databasePath } = settings;
  const { kept, forgotten, isCarriedOver } = withProgress([databasePath, file], isOlderFormat(file), () =>
    restore(databasePath, file, new Date(), (db) => playOn(settings, db), checked),
  );
  console.log(`Restored ${databasePath} from ${file}.`);
  if (forgotten > 0)
    console.log(`Left out: ${counted(forgotten, 'player')} who asked to be forgotten after it was made.`);
  console.log(
    isCarriedOver
      ? "The servers' settings and moderation, the record of what was posted, and the table's sessions stay as they were."
      : "The servers' settings and moderation are the backup's. The bot will look for today's posts before it sends them, and players need a new link to the table.",
  );
  if (!kept) return;
  console.log(`The database that it replaced is kept for ${RETENTION_DAYS.replaced} days as ${kept}.`);
  console.log('To take this back, restore that file.');
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ''), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** A person is asked before anything is undone. A script has nobody to answer, so it must have said so. */
export async function reviewAndRestore(
  settings: Settings,
  file: string,
  { dryRun, yes }: RestoreOptions,
): Promise<void> {
  const { text, loses, checked } = withProgress([settings.databasePath, file], isOlderFormat(file), () => {
    const checked = requireBackup(settings.databasePath, file);
    beginStep('Comparing the backup with the live database');
    return { ...restoreReport(settings.databasePath, file, new Date()), checked };
  });
  console.log(text);
  if (dryRun) return;
  if (loses && !yes) {
    requireStopped(settings.databasePath);
    const canAsk = process.stdin.isTTY && process.stdout.isTTY;
    if (!canAsk) throw new Advice('Nothing was restored. To restore it all the same, add --yes.');
    if (!(await agrees('Restore it?'))) throw new Advice('Nothing was restored.');
  }
  restoreCommand(settings, file, checked);
}
