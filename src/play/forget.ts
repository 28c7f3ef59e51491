import { createHmac } from 'node:crypto';
import { addHintMark, dropHintMarksBefore, hasHintMark } from '../store/hint-marks.ts';
import { deletePlayer, purgeDeleted } from '../store/players.ts';
import { atomically } from '../store/query.ts';
import { guildsEntered } from '../store/results.ts';
import { markChallengePosts, markDailyPosts } from '../store/stale-posts.ts';
import { attemptAt } from './access.ts';
import type { Play } from './context.ts';
import { today } from './daily-deal.ts';
import { refuseWhileSearching } from './search.ts';
import { daysOnShow } from './standings.ts';

function hintTag({ dailySeed }: Play, playerId: string, day: string): string {
  return createHmac('sha256', dailySeed).update(`hint/${day}/${playerId}`).digest('hex');
}

/** Being forgotten must not turn the solver's line into a win without hints. */
export function hintedBeforeForgotten(play: Play, playerId: string, day: string): boolean {
  return hasHintMark(play.db, day, hintTag(play, playerId, day));
}

/**
 * Deletes everything about a player, and has the posts that are still kept up to date drop their name.
 * Returns whether a mark of their hint on the open daily stays until the close.
 */
export function forgetPlayer(play: Play, playerId: string): boolean {
  const { db } = play;
  // The end of a search would store the player again.
  refuseWhileSearching(play, playerId);
  const open = today(play).day;
  atomically(db, () => {
    if (attemptAt(play, playerId, open)?.assisted) addHintMark(db, open, hintTag(play, playerId, open));
    for (const day of daysOnShow(play)) {
      for (const guildId of guildsEntered(db, playerId, day)) markDailyPosts(db, guildId, day);
    }
    markChallengePosts(db, playerId);
    deletePlayer(db, playerId);
  });
  play.purgeOwed = !purgeDeleted(db);
  return hintedBeforeForgotten(play, playerId, open);
}

/** Removes what `forgetPlayer` had to leave for later. */
export function finishForgetting(play: Play): void {
  dropHintMarksBefore(play.db, today(play).day);
  play.purgeOwed &&= !purgeDeleted(play.db);
}
