// Discord prints "… used /freecell" above a command's answer, and whom a user command was used on. No edit removes
// that, so the message has to go.

import { atomically, query } from '../../db/query.ts';
import { keyedHash, type Play } from '../core/index.ts';
import { disownPosts, dropPosts, type Post, type PostPlace, rememberPost, type Subject } from './posts.ts';

/** A stale one is to be deleted. */
export const ANSWER_POST = 'answer';
/** An answer from before askers were recorded. A stale one is to be read from Discord. */
export const UNREAD_POST = 'unread';

/** Someone who only looks can ask too, and their id is not stored. */
function answersTo({ db }: Play, userId: string | null): Subject {
  return { kind: ANSWER_POST, key: userId && keyedHash(db, `asker/${userId}`) };
}

/** With no user, for one who was forgotten while the answer was on its way, it is due to be deleted. */
export function rememberAnswer(play: Play, place: PostPlace, userId: string | null, targetId?: string): void {
  const detail = targetId && answersTo(play, targetId).key;
  atomically(play.db, () => {
    dropPosts(play, { messageId: place.messageId, kind: UNREAD_POST });
    rememberPost(play, place, { ...answersTo(play, userId), detail });
  });
}

/** Marks the answers to a user's commands, and to those used on them, to be deleted. Returns them. */
export function disownAnswers(play: Play, userId: string): Post[] {
  const answers = answersTo(play, userId);
  query(
    play.db,
    "UPDATE posts INDEXED BY answers_by_target SET key = @key WHERE kind = 'answer' AND detail = @key",
  ).run(answers);
  return disownPosts(play, answers);
}
