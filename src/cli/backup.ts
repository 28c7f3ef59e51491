import { backUp, restore } from '../store/backup.ts';
import { RETENTION_DAYS } from '../store/backup-folder.ts';
import type { Settings } from './settings.ts';

export function backupCommand({ databasePath }: Settings, file: string): void {
  backUp(databasePath, file);
  console.log(`Backed up ${databasePath} to ${file}.`);
}

export function restoreCommand({ databasePath }: Settings, file: string): void {
  const kept = restore(databasePath, file, new Date());
  console.log(`Restored ${databasePath} from ${file}.`);
  if (kept) console.log(`The database that it replaced is kept for ${RETENTION_DAYS.replaced} days as ${kept}.`);
}
