import type { DayWindow } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import type { Play } from '../core/context.ts';
import { allDailyChannels } from '../daily/channels.ts';
import { postDueAt } from '../daily/schedule.ts';
import { claimClosings } from '../daily/season/closings.ts';
import { doubtReminders } from '../daily/season/reminder-rows.ts';
import { findDailyPost, saveIntent } from '../posts/posts.ts';
import { takeBlindRestore } from './carry-over.ts';

/** After a restore with no live database, what is due may have gone out. As after a crash, it is looked for first. */
export function doubtWhatIsDue(play: Play, window: DayWindow): void {
  const { db } = play;
  const { day } = window;
  atomically(db, () => {
    if (!takeBlindRestore(db)) return;
    doubtReminders(db, day);
    for (const channel of allDailyChannels(db)) {
      const key = { guildId: channel.guildId, day };
      if (findDailyPost(db, key) || play.now() < postDueAt(play, channel, window)) continue;
      saveIntent(db, { ...key, channelId: channel.channelId, intendedAt: window.opensAt });
      claimClosings(play, key);
    }
  });
}
