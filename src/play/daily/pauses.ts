import type { Phrase } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Play } from '../core/index.ts';
import { type DailyChannel, pauseChannel, resumeChannel } from './channels.ts';

/** By its English, as the first release stored only that. */
function isPausedFor({ pausedAt, lastReason }: DailyChannel, reason: Phrase): boolean {
  return pausedAt !== null && lastReason !== null && ENGLISH.tell(lastReason) === ENGLISH.tell(reason);
}

/** Pauses a server's post while something keeps the bot from its channel, and resumes it after. Says what it did. */
export function updatePause(
  play: Play,
  channel: DailyChannel,
  obstacle: Phrase | null,
): 'paused' | 'stillPaused' | 'resumed' | 'stillOpen' {
  const { guildId, pausedAt, retryAt } = channel;
  if (obstacle && !isPausedFor(channel, obstacle)) {
    pauseChannel(play, guildId, obstacle, null);
    return 'paused';
  }
  if (pausedAt === null) return 'stillOpen';
  if (obstacle || (retryAt !== null && play.now() < retryAt)) return 'stillPaused';
  resumeChannel(play, guildId);
  return 'resumed';
}
