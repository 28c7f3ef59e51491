import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type { Logger } from 'pino';
import { HOUR_MS } from '../dates/day.ts';
import { automaticBackupPath, newestDailyBackup, removeExpiredBackups } from '../db/backups.ts';
import { hasGames } from '../play/restore/index.ts';
import type { Clock } from './clock.ts';
import type { Metrics } from './metrics.ts';
import type { Job } from './scheduler.ts';

interface BackupContext {
  databasePath: string;
  clock: Pick<Clock, 'now' | 'isRight'>;
  log: Logger;
  metrics: Metrics;
  signal: AbortSignal;
}

/** Checking and copying a large database takes seconds. In a process of its own it holds up no move and no shutdown. */
async function runBackupProcess({ databasePath, signal }: BackupContext, file: string): Promise<void> {
  const script = createRequire(import.meta.url).resolve('#dist/src/bot/backup-process.js');
  await promisify(execFile)(process.execPath, [script, databasePath, file], { signal });
}

/** Makes today's backup if there is none, and removes expired ones. A failure is logged and left for the next call. */
export async function keepBackups(context: BackupContext): Promise<void> {
  const { databasePath, clock, log, metrics, signal } = context;
  const now = new Date(clock.now());
  const removeExpired = () => clock.isRight() && removeExpiredBackups(databasePath, now);
  const file = automaticBackupPath(databasePath, now, 'daily');
  try {
    // Also beforehand, because on a full disk this may make the room.
    removeExpired();
    const newest = newestDailyBackup(databasePath);
    if (newest) metrics.backedUp(statSync(newest.path).mtime);
    // The copy from a first start is empty, and would be the only one for up to a day.
    const isOutgrown = () => hasGames(file) === false && hasGames(databasePath);
    if (existsSync(file) && !isOutgrown()) return;
    await runBackupProcess(context, file);
    metrics.backedUp(now);
    log.info({ file }, 'Made the daily backup');
    removeExpired();
  } catch (error) {
    if (signal.aborted) return;
    const { stderr, message } = error as Error & { stderr?: string };
    log.error(
      { file, reason: stderr?.trim() || message },
      'The daily backup failed, and is tried again within an hour',
    );
  }
}

/** Looks at the first tick, which catches up after downtime, and then every hour. It needs nothing of Discord. */
export function backupJob(context: BackupContext): Job {
  const hour = () => Math.floor(context.clock.now() / HOUR_MS);
  let lastHour: number | undefined;
  return {
    name: 'The daily backup',
    when: () => hour() !== lastHour,
    mode: 'background',
    work() {
      lastHour = hour();
      return keepBackups(context);
    },
  };
}
