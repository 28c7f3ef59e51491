import type { Play } from '../../core/context.ts';
import type { PostKey } from '../../posts/posts.ts';
import { storedName } from './periods.ts';
import { isAnnounced, lastPeriodWon, saveClosing } from './season-rows.ts';

/** Gives a day's post the week and the month that no post has named yet. It runs in the transaction of that post's intent. */
export function claimClosings({ db }: Play, post: PostKey): void {
  const { guildId, day } = post;
  for (const span of ['week', 'month'] as const) {
    const period = lastPeriodWon(db, { guildId, period: storedName({ span, day }) }, span);
    if (period !== null && !isAnnounced(db, { guildId, period }, span)) saveClosing(db, post, period);
  }
}
