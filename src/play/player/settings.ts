import { atomically } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { ensurePlayer, loadPlayer, type Preferences, savePreferences } from './players.ts';

export function preferencesOf(play: Play, playerId: string): Preferences {
  return loadPlayer(play.db, playerId).preferences;
}

export function changePreferences(play: Play, playerId: string, change: Partial<Preferences>): Preferences {
  const preferences = { ...preferencesOf(play, playerId), ...change };
  if (Object.keys(change).length === 0) return preferences;
  atomically(play.db, () => {
    ensurePlayer(play.db, playerId);
    savePreferences(play.db, playerId, preferences);
    play.changes.announce({ kind: 'settings', playerId });
  });
  return preferences;
}
