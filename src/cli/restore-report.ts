import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { DateTime } from 'luxon';
import { backupFolder, forgottenListPath } from '../db/backup-folder.ts';
import { type Contents, contentsOf, hasGames } from '../db/contents.ts';
import { hasPlayUnknownTo } from '../play/restore/descent.ts';
import { counted } from '../rules/counted.ts';

export interface RestoreReport {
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
