import { HOUR_MS } from '../../dates/day.ts';
import { atomically, query, scalars, withoutSync } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { type Feature, giveWay, type Play, refuseWhileSearching } from '../core/index.ts';
import { disownAnswers, type Post, type PostPlace, rememberPost, type Subject } from '../posts/index.ts';
import { noteForgotten } from './forgotten.ts';
import { markExclusions } from './marks.ts';
import { isPlayer } from './players.ts';
import { checkpoint, oweWipe, wipeFromDisk } from './wipe.ts';

/** A shared result or a public board. It is emptied when its player is forgotten. */
export const PLAYER_POST = 'player';

export function playerSubject(playerId: string): Subject {
  return { kind: PLAYER_POST, key: playerId };
}

/** A player who was forgotten while the post was on its way has it emptied at once. */
export function rememberPlayerPost(play: Play, place: PostPlace, subject: Subject): void {
  const { kind, key } = subject;
  rememberPost(play, place, key !== null && isPlayer(play.db, key) ? subject : { kind, key: null });
}

export interface Forgotten {
  /** What has to stay for now, besides a mark of each server that has hidden them. */
  readonly kept: readonly Phrase[];
  readonly staysHidden: boolean;
  /** The posts that may show their name, which are now due an edit or to be deleted. */
  readonly posts: readonly Post[];
}

/** The part of forgetting that is in the database, as one transaction. It takes any id, a player's or not. */
export function eraseRecords(play: Play, playerId: string, marked: readonly Post[] = []): Forgotten {
  const { db } = play;
  return atomically(db, () => {
    const edited = play.features.flatMap((feature) => feature.markPostsNaming?.(play, playerId) ?? []);
    // A message that is to be deleted counts only as that.
    const posts = new Map(
      [...marked, ...edited, ...disownAnswers(play, playerId)].map((post) => [post.messageId, post]),
    );
    const kept = play.features.flatMap((feature) => feature.onForget?.(play, playerId) ?? []);
    const staysHidden = markExclusions(db, playerId);
    query(db, 'DELETE FROM players WHERE id = ?').run(playerId);
    return { kept, staysHidden, posts: [...posts.values()] };
  });
}

/** Rows that lie scattered over the file, each of which is a page to write. */
export const ERASED_A_SLICE = 20;

declare module '../core/index.ts' {
  interface Feature {
    /**
     * Deletes a slice of a long history ahead of `onForget`, and marks and returns the posts that it outdates. Null once
     * less than a slice is left. Later features go first, so nothing is deleted that another still needs.
     */
    eraseSome?(play: Play, playerId: string): readonly Post[] | null;
  }
}

/** An `eraseSome` for rows that no post shows. `keys` selects them for `@playerId`. Nothing is at stake from before `@settledAt`. */
export function eraseRows({ db, now }: Play, playerId: string, keys: string, erase: string): [] | null {
  const values = { playerId, settledAt: now() - 3 * 24 * HOUR_MS };
  const found = scalars(db, `${keys} LIMIT ${ERASED_A_SLICE}`, values);
  if (found.length < ERASED_A_SLICE) return null;
  for (const key of found) query(db, erase).run({ playerId, key });
  return [];
}

/** It notes the wish too, so that after a kill the rest goes. */
function eraseSlice(play: Play, feature: Feature, playerId: string): readonly Post[] | null {
  return withoutSync(play.db, () => {
    const posts = feature.eraseSome?.(play, playerId) ?? null;
    if (posts) query(play.db, 'INSERT OR IGNORE INTO forgetting VALUES (?)').run(playerId);
    return posts;
  });
}

async function forget(play: Play, playerId: string): Promise<Forgotten> {
  const { db } = play;
  const marked: Post[] = [];
  for (const feature of play.features.toReversed()) {
    for (let posts = eraseSlice(play, feature, playerId); posts; posts = eraseSlice(play, feature, playerId)) {
      marked.push(...posts);
      await giveWay(play);
    }
  }
  // The last transaction is the largest, so it gets a step of its own.
  checkpoint(db);
  await giveWay(play);
  const { owed, ...forgotten } = atomically(db, () => {
    noteForgotten(db, playerId);
    return { ...eraseRecords(play, playerId, marked), owed: oweWipe(db) };
  });
  play.changes.announce({ kind: 'forgotten', playerId });
  const isWiped = await wipeFromDisk(play, playerId, owed);
  return isWiped ? forgotten : { ...forgotten, kept: [...forgotten.kept, phrase('forget.strayCopy')] };
}

/** Deletes everything about a player, and has every known post drop their name. */
export async function forgetPlayer(play: Play, playerId: string): Promise<Forgotten> {
  // The end of a search would store the player again.
  refuseWhileSearching(play, playerId);
  play.searching.add(playerId);
  try {
    return await forget(play, playerId);
  } finally {
    play.searching.delete(playerId);
  }
}

/** For those whose deletion was cut short. */
export async function finishForgetting(play: Play): Promise<void> {
  for (const playerId of scalars<string>(play.db, 'SELECT player_id FROM forgetting'))
    if (!play.searching.has(playerId)) await forgetPlayer(play, playerId);
}
