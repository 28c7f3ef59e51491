// The process that makes a daily backup. It reads no settings, so a half-edited .env cannot stop it.
import { backUp } from '../play/restore/index.ts';

const [databasePath, file] = process.argv.slice(2);
try {
  backUp(databasePath, file);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
