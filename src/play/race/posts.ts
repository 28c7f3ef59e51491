import { scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { markAndListPosts, type Post, type Subject } from '../posts/index.ts';
import { findRace } from './races.ts';

/** A race's message in its channel. Its key is the race. */
export const RACE_POST = 'race';

export function raceSubject(raceId: number): Subject {
  return { kind: RACE_POST, key: String(raceId) };
}

export function raceIdOfPost({ key }: Post): number {
  return Number(key);
}

/** Whether the racers still need the post's buttons. */
export function isRaceOpen({ db }: Play, post: Post): boolean {
  const phase = findRace(db, raceIdOfPost(post))?.phase;
  return phase === 'lobby' || phase === 'running';
}

export function markRacesNaming(play: Play, playerId: string): Post[] {
  const keys = scalars<string>(play.db, 'SELECT CAST(race_id AS TEXT) FROM racers WHERE player_id = ?', playerId);
  return markAndListPosts(play, [{ kind: RACE_POST, keys }]);
}
