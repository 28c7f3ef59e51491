import { HOUR_MS } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Play } from '../core/index.ts';
import { type DailyChannel, findDailyChannel, pauseChannel, resumeChannel, stopPosting } from './channels.ts';
import { dropServerPosts } from './ledger.ts';
import { forgetChampions } from './season/champions.ts';

export const LEFT_SERVER = phrase('posting.leftServer');
/** A start with another bot's token looks like leaving every server, so that alone deletes no settings at once. */
const KEEP_AFTER_LEAVING_MS = 7 * 24 * HOUR_MS;

/** By its English, as the first release stored only that. */
function isPausedFor({ pausedAt, lastReason }: DailyChannel, reason: Phrase): boolean {
  return pausedAt !== null && lastReason !== null && ENGLISH.tell(lastReason) === ENGLISH.tell(reason);
}

export function forgetServer(play: Play, guildId: string): void {
  atomically(play.db, () => {
    stopPosting(play, guildId);
    dropServerPosts(play, guildId);
    forgetChampions(play, guildId);
  });
}

/** A server that removed the bot while it was down, and has invited it again, has not asked for posts again. */
export function rejoinServer(play: Play, guildId: string): void {
  const channel = findDailyChannel(play, guildId);
  if (channel && isPausedFor(channel, LEFT_SERVER)) forgetServer(play, guildId);
}

/** Pauses a server's post while something keeps the bot from its channel, and resumes it after. Says what it did. */
export function updatePause(
  play: Play,
  channel: DailyChannel,
  obstacle: Phrase | null,
): 'paused' | 'stillPaused' | 'resumed' | 'stillOpen' {
  const { guildId, pausedAt, retryAt, failedAt } = channel;
  if (obstacle && !isPausedFor(channel, obstacle)) {
    pauseChannel(play, guildId, obstacle, null);
    return 'paused';
  }
  if (pausedAt === null) return 'stillOpen';
  if (obstacle === LEFT_SERVER && play.now() - (failedAt ?? pausedAt) > KEEP_AFTER_LEAVING_MS)
    forgetServer(play, guildId);
  if (obstacle || (retryAt !== null && play.now() < retryAt)) return 'stillPaused';
  resumeChannel(play, guildId);
  return 'resumed';
}
