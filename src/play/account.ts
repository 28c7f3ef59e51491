import {
  deletePlayer,
  ensurePlayer,
  loadPlayer,
  type Preferences,
  purgeDeleted,
  savePreferences,
} from '../store/players.ts';
import { atomically } from '../store/query.ts';
import { guildsEntered } from '../store/results.ts';
import { markChallengePosts, markDailyPosts } from '../store/stale-posts.ts';
import type { Play } from './context.ts';
import { daysOnShow } from './standings.ts';

export function preferencesOf(play: Play, playerId: string): Preferences {
  return loadPlayer(play.db, playerId).preferences;
}

export function changePreferences(play: Play, playerId: string, change: Partial<Preferences>): Preferences {
  const preferences = { ...preferencesOf(play, playerId), ...change };
  if (Object.keys(change).length === 0) return preferences;
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    savePreferences(play.db, playerId, preferences);
  });
  return preferences;
}

/** Deletes everything about a player, and has the posts that are still kept up to date drop their name. */
export function forgetPlayer(play: Play, playerId: string): void {
  const { db } = play;
  atomically(db, () => {
    for (const day of daysOnShow(play)) {
      for (const guildId of guildsEntered(db, playerId, day)) markDailyPosts(db, guildId, day);
    }
    markChallengePosts(db, playerId);
    deletePlayer(db, playerId);
  });
  purgeDeleted(db);
}
