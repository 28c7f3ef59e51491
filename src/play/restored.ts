import { takeBlindRestore } from '../store/carry-over.ts';
import { allDailyChannels } from '../store/channels.ts';
import type { DayWindow } from '../store/dailies.ts';
import { findDailyPost, saveIntent } from '../store/posts.ts';
import { atomically } from '../store/query.ts';
import { doubtReminders } from '../store/reminders.ts';
import type { Play } from './context.ts';
import { postDueAt } from './schedule.ts';
import { claimClosings } from './season/closings.ts';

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
