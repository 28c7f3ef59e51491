import { createInterface } from 'node:readline/promises';
import { backUp, requireBackup, restore } from '../store/backup.ts';
import { RETENTION_DAYS } from '../store/backup-folder.ts';
import { Advice } from './advice.ts';
import { restoreReport } from './restore-report.ts';
import type { Settings } from './settings.ts';

export interface RestoreOptions {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

export function backupCommand({ databasePath }: Settings, file: string): void {
  backUp(databasePath, file);
  console.log(`Backed up ${databasePath} to ${file}.`);
}

export function restoreCommand({ databasePath }: Settings, file: string): void {
  const kept = restore(databasePath, file, new Date());
  console.log(`Restored ${databasePath} from ${file}.`);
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

/** A person is asked before anything is undone. A script has nobody to answer, so it is only told. */
export async function reviewAndRestore(
  settings: Settings,
  file: string,
  { dryRun, yes }: RestoreOptions,
): Promise<void> {
  requireBackup(settings.databasePath, file);
  const { text, loses } = restoreReport(settings.databasePath, file, new Date());
  console.log(text);
  if (dryRun) return;
  const mustAsk = loses && !yes && process.stdin.isTTY && process.stdout.isTTY;
  if (mustAsk && !(await agrees('Restore it?'))) throw new Advice('Nothing was restored.');
  restoreCommand(settings, file);
}
