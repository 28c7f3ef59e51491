import Database from 'better-sqlite3';
import type { Db } from '../../db/database.ts';
import { atomically, query, scalar } from '../../db/query.ts';
import type { Phrase } from '../../rules/result.ts';
import { inMemory, type Play, refuseWhileSearching } from '../core/index.ts';
import { disownAnswers, type Post, type PostPlace, rememberPost, type Subject } from '../posts/index.ts';
import { noteForgotten, writeForgottenList } from './forgotten.ts';
import { markExclusions } from './marks.ts';
import { isPlayer } from './players.ts';

/** A shared result or a public board. It is emptied when its player is forgotten. */
export const PLAYER_POST = 'player';

export function playerSubject(playerId: string): Subject {
  return { kind: PLAYER_POST, key: playerId };
}

/** A player who was forgotten while the post was on its way has it emptied at once. */
export function rememberPlayerPost(play: Play, place: PostPlace, { kind, key }: Subject): void {
  rememberPost(play, place, { kind, key: key !== null && isPlayer(play.db, key) ? key : null });
}

export interface Forgotten {
  /** What has to stay for now, besides a mark of each server that has hidden them. */
  readonly kept: readonly Phrase[];
  readonly staysHidden: boolean;
  /** The posts that may show their name, which are now due an edit or to be deleted. */
  readonly posts: readonly Post[];
}

/** The part of forgetting that is in the database, as one transaction. It takes any id, a player's or not. */
export function eraseRecords(play: Play, playerId: string): Forgotten {
  const { db } = play;
  return atomically(db, () => {
    const edited = play.features.flatMap((feature) => feature.markPostsNaming?.(play, playerId) ?? []);
    // A message that is to be deleted counts only as that.
    const posts = new Map([...edited, ...disownAnswers(play, playerId)].map((post) => [post.messageId, post]));
    const kept = play.features.flatMap((feature) => feature.onForget?.(play, playerId) ?? []);
    const staysHidden = markExclusions(db, playerId);
    query(db, 'DELETE FROM players WHERE id = ?').run(playerId);
    return { kept, staysHidden, posts: [...posts.values()] };
  });
}

/** A forgotten player may still be in the write-ahead log, or missing from the backups' list, as after a kill. */
const purge = inMemory(() => ({ isOwed: true }));

/** Searching takes as much memory, and rebuilding holds up every player for about 6 ms a megabyte. */
const LARGEST_SEARCHED_BYTES = 64 << 20;

/**
 * SQLite overwrites a deleted row, but not the copies that it left in the unused part of a page when it moved the
 * row. Where the file still has the id, which is rare, it is built anew.
 */
function wipeStrayCopies(db: Db, id: string): void {
  const bytes = scalar<number>(db, 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
  if (bytes > LARGEST_SEARCHED_BYTES || !db.serialize().includes(id)) return;
  try {
    db.exec('PRAGMA temp_store = MEMORY; VACUUM');
  } catch (error) {
    // The player is forgotten all the same, on a full disk too.
    if (!(error instanceof Database.SqliteError)) throw error;
  } finally {
    db.pragma('temp_store = DEFAULT');
  }
}

/** Deleted rows stay readable in the write-ahead log until it is emptied. False if a reader, such as a backup, is in the way. */
function purgeDeleted(db: Db): boolean {
  return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
}

export function finishForgetting(play: Play): void {
  purge(play).isOwed &&= ![writeForgottenList(play.db), purgeDeleted(play.db)].every(Boolean);
}

/** For an id that has just been deleted. It cannot run in a transaction. */
export function wipeFromDisk(play: Play, playerId: string): void {
  wipeStrayCopies(play.db, playerId);
  purge(play).isOwed = true;
  finishForgetting(play);
}

/** Deletes everything about a player, and has every known post drop their name. */
export function forgetPlayer(play: Play, playerId: string): Forgotten {
  // The end of a search would store the player again.
  refuseWhileSearching(play, playerId);
  const forgotten = atomically(play.db, () => {
    noteForgotten(play.db, playerId);
    return eraseRecords(play, playerId);
  });
  wipeFromDisk(play, playerId);
  play.changes.announce({ kind: 'forgotten', playerId });
  return forgotten;
}
