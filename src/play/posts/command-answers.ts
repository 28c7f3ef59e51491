import type { Db } from '../../db/database.ts';
import { query, scalar } from '../../db/query.ts';
import { keyedHash } from '../core/index.ts';
import { type PostPlace, postsWhere, type StalePost } from './posts.ts';

// Discord prints "… used /freecell" above a command's answer. No edit removes that, so the message has to go.

/** Someone who only looks can ask too, and their id is not stored. */
function askerTag(db: Db, userId: string): string {
  return keyedHash(db, `asker/${userId}`);
}

/** With no user, for one who was forgotten while the answer was on its way, it is due to be deleted. */
export function saveCommandAnswer(db: Db, userId: string | null, post: PostPlace): void {
  query(
    db,
    `INSERT OR REPLACE INTO command_answers (message_id, channel_id, venue_id, in_channel, asker, stale)
     VALUES (@messageId, @channelId, @guildId, @inChannel, @asker, @asker IS NULL)`,
  ).run({ ...post, inChannel: Number(post.inChannel ?? true), asker: userId && askerTag(db, userId) });
}

/** Marks the answers to a user's commands to be deleted. Returns them. */
export function disownAnswers(db: Db, userId: string): StalePost[] {
  const asker = askerTag(db, userId);
  const answers = postsWhere(db, 'command_answers', 'asker = @asker', { asker });
  query(db, 'UPDATE command_answers SET asker = NULL, stale = 1, edited_at = 0 WHERE asker = ?').run(asker);
  return answers;
}

/** For when a press has brought a way to a message that was out of reach. */
export function retryDeletion(db: Db, messageId: string): void {
  const isWaiting = 'message_id = ? AND asker IS NULL AND NOT stale';
  // Nearly every press finds none, and must not wait for the write lock.
  if (scalar(db, `SELECT 1 FROM command_answers WHERE ${isWaiting}`, messageId) !== null)
    query(db, `UPDATE command_answers SET stale = 1 WHERE ${isWaiting}`).run(messageId);
}

/** The other racers need its buttons, so it is not deleted until the race is over. */
export function awaitsRace(post: StalePost): boolean {
  return post.table === 'command_answers' && (post.racePhase === 'lobby' || post.racePhase === 'running');
}
