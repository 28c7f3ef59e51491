import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline/promises';
import { Advice } from '../bot/advice.ts';
import type { Settings } from '../bot/settings.ts';
import { RETENTION_DAYS } from '../db/backup-folder.ts';
import type { Db } from '../db/database.ts';
import { secret } from '../db/secrets.ts';
import { createPlay } from '../play/core/context.ts';
import { rule } from '../play/daily/season/fair-play.ts';
import { eraseRecords } from '../play/player/forget.ts';
import { backUp, requireBackup } from '../play/restore/backup.ts';
import type { Amendments } from '../play/restore/carry-over.ts';
import { requireStopped, restore } from '../play/restore/restore.ts';
import { counted } from '../rules/counted.ts';
import { startWorkers } from '../workers/pool.ts';
import { restoreReport } from './restore-report.ts';

export interface RestoreOptions {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

export function backupCommand({ databasePath }: Settings, file: string): void {
  backUp(databasePath, file);
  console.log(`Backed up ${databasePath} to ${file}.`);
}

function amendments({ dailyTimezone, dailySeed }: Settings, db: Db): Amendments {
  const daily = { dailyTimezone, dailySeed: dailySeed ?? secret(db, 'daily-seed') };
  const play = createPlay({ db, now: Date.now, workers: startWorkers(), random: randomInt, ...daily });
  return {
    erase: (playerId) => eraseRecords(play, playerId),
    setStruck: (result, isStruck) => rule(play, result, isStruck ? 'struck' : null),
  };
}

function restoreCommand(settings: Settings, file: string): void {
  const { databasePath } = settings;
  const { kept, forgotten, isCarriedOver } = restore(databasePath, file, new Date(), (db) => amendments(settings, db));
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
  requireBackup(settings.databasePath, file);
  const { text, loses } = restoreReport(settings.databasePath, file, new Date());
  console.log(text);
  if (dryRun) return;
  if (loses && !yes) {
    requireStopped(settings.databasePath);
    const canAsk = process.stdin.isTTY && process.stdout.isTTY;
    if (!canAsk) throw new Advice('Nothing was restored. To restore it all the same, add --yes.');
    if (!(await agrees('Restore it?'))) throw new Advice('Nothing was restored.');
  }
  restoreCommand(settings, file);
}
