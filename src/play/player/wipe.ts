import type { Db } from '../../db/database.ts';
import { fileHolds } from '../../db/file-search.ts';
import { query, scalar, withoutSync } from '../../db/query.ts';
import { Database } from '../../db/sqlite.ts';
import { giveWay, inMemory, type Play, unlessDiskIsFull } from '../core/index.ts';
import { writeForgottenList } from './forgotten.ts';

// SQLite overwrites a deleted row, but not its copies in the write-ahead log, nor those that it left in the unused part
// of a page when it moved the row. Where the file still has a forgotten id, it is built anew.

/** Rebuilding holds up every player for about 6 ms a megabyte, so only a small file is rebuilt while anyone plays. */
const LARGEST_REBUILT_AT_ONCE = 2 << 20;
const LARGEST_REBUILT = 64 << 20;
const QUIET_MS = 60_000;

/** A forgotten player may still be in the log, or missing from the backups' list, as after a kill. */
const purge = inMemory(() => ({ isOwed: true }));

const lastPlayed = inMemory((play) => {
  const last = { at: play.now() };
  play.changes.listen(() => Object.assign(last, { at: play.now() }));
  return last;
});

function sizeOf(db: Db): number {
  return scalar<number>(db, 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
}

/** False if a reader, such as a backup, is in the way. Waiting for it would hold up every player. */
function emptyLog(db: Db): boolean {
  const usual = db.pragma('busy_timeout', { simple: true });
  db.pragma('busy_timeout = 0');
  try {
    return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
  } finally {
    db.pragma(`busy_timeout = ${usual}`);
  }
}

/** On a full disk it stays owed, and the player is forgotten all the same. */
function rebuild(play: Play): void {
  const { db } = play;
  try {
    if (sizeOf(db) <= LARGEST_REBUILT) db.exec('PRAGMA temp_store = MEMORY; VACUUM');
    db.exec('DELETE FROM wipes_owed');
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
  } finally {
    db.pragma('temp_store = DEFAULT');
    purge(play).isOwed = true;
  }
}

function purgeIfOwed(play: Play): void {
  purge(play).isOwed &&= ![writeForgottenList(play.db), emptyLog(play.db)].every(Boolean);
}

/** In the transaction that deletes an id. Gives what `wipeFromDisk` needs; after a kill, `finishWiping` does its work. */
export function oweWipe(db: Db): number {
  return Number(query(db, 'INSERT INTO wipes_owed VALUES (NULL)').run().lastInsertRowid);
}

/** So that the next commit is spared a checkpoint. */
export function checkpoint(db: Db): void {
  unlessDiskIsFull(() => db.pragma('wal_checkpoint(PASSIVE)'));
}

/** On a full disk it stays owed, which costs a needless rebuild. */
function dropOwedWipe(db: Db, id: number): void {
  unlessDiskIsFull(() => withoutSync(db, () => query(db, 'DELETE FROM wipes_owed WHERE id = ?').run(id)));
}

/** For an id that has just been deleted. False if a stray copy of it may remain until nobody is playing. */
export async function wipeFromDisk(play: Play, playerId: string, owed: number): Promise<boolean> {
  const { db } = play;
  purge(play).isOwed = true;
  if (db.memory || sizeOf(db) <= LARGEST_REBUILT_AT_ONCE) {
    if (db.serialize().includes(playerId)) rebuild(play);
    else dropOwedWipe(db, owed);
    purgeIfOwed(play);
    return true;
  }
  await giveWay(play);
  const isListed = writeForgottenList(db);
  await giveWay(play);
  const isAllInFile = emptyLog(db);
  if (isListed && isAllInFile) purge(play).isOwed = false;
  const mayRemain = sizeOf(db) <= LARGEST_REBUILT && (!isAllInFile || (await fileHolds(db, playerId)));
  if (!mayRemain) dropOwedWipe(db, owed);
  return !mayRemain;
}

/** Runs every minute. */
export function finishWiping(play: Play): void {
  const isQuiet = play.now() - lastPlayed(play).at >= QUIET_MS;
  if (isQuiet && scalar(play.db, 'SELECT 1 FROM wipes_owed') !== null) rebuild(play);
  purgeIfOwed(play);
}
