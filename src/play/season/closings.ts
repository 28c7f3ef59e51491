import type { PostKey } from '../../store/posts.ts';
import { isAnnounced, lastPeriodWon, saveClosing } from '../../store/seasons.ts';
import type { Play } from '../context.ts';
import { storedName } from './periods.ts';

/** Gives a day's post the week and the month that no post has named yet. It runs in the transaction of that post's intent. */
export function claimClosings({ db }: Play, post: PostKey): void {
  const { guildId, day } = post;
  for (const span of ['week', 'month'] as const) {
    const period = lastPeriodWon(db, { guildId, period: storedName({ span, day }) }, span);
    if (period !== null && !isAnnounced(db, { guildId, period }, span)) saveClosing(db, post, period);
  }
}
