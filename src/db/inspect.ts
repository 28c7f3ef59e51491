import { errorCode } from './faults.ts';
import { beginStep, MB, sizeOf } from './progress.ts';
import { Database } from './sqlite.ts';

/** "FCel", in the file's header, tells our databases from other programs'. */
export const APPLICATION_ID = 0x4643656c;

export type Inspection =
  { state: 'empty' | 'foreign' } | { state: 'sound' | 'newer'; version: number } | { state: 'damaged'; detail: string };

/** `quick_check` reads every page. `integrity_check` also compares the indexes with their tables, and is slower. */
type Check = 'quick_check' | 'integrity_check';

/** Comparing jumps all over the indexes. With the driver's 16 MB, half the time of a large check goes on reading them again. */
const INTEGRITY_CACHE_KB = 128_000;

function inspect(db: Database, latestVersion: number, check: Check): Inspection {
  const owner = db.pragma('application_id', { simple: true });
  const version = Number(db.pragma('user_version', { simple: true }));
  if (owner !== APPLICATION_ID) {
    const hasTables = db.prepare('SELECT 1 FROM sqlite_schema').get() !== undefined;
    return { state: owner !== 0 || version !== 0 || hasTables ? 'foreign' : 'empty' };
  }
  if (version > latestVersion) return { state: 'newer', version };
  beginStep(`Checking ${db.name} (${Math.ceil(sizeOf(db.name) / MB)} MB)`);
  if (check === 'integrity_check') db.pragma(`cache_size = -${INTEGRITY_CACHE_KB}`);
  const finding = String(db.pragma(`${check}(1)`, { simple: true }));
  if (finding === 'ok') return { state: 'sound', version };
  return { state: 'damaged', detail: finding.replace(/^\*.*\n/, '') };
}

/** Looks through a read-only connection, which cannot change the file even by folding its log into it. */
export function inspectFile(path: string, latestVersion: number, check: Check): Inspection {
  const db = new Database(path, { readonly: true });
  try {
    return inspect(db, latestVersion, check);
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(errorCode(error))) throw error;
    return { state: 'damaged', detail: (error as Error).message };
  } finally {
    db.close();
  }
}

/** Finishes a sentence that starts with the file's name. */
export function describeInspection(inspection: Inspection): string {
  switch (inspection.state) {
    case 'empty':
      return 'is empty';
    case 'sound':
      return `is sound (schema ${inspection.version})`;
    case 'foreign':
      return "is another program's database";
    case 'newer':
      return `was made by a newer release of freecell-bot (schema ${inspection.version})`;
    case 'damaged':
      return `is damaged (${inspection.detail})`;
  }
}

/** Null if the file, or what `look` asks of it, cannot be read. */
export function readFrom<Value>(path: string, look: (db: Database) => Value): Value | null {
  let db: Database | undefined;
  try {
    db = new Database(path, { readonly: true });
    return look(db);
  } catch {
    return null;
  } finally {
    db?.close();
  }
}
