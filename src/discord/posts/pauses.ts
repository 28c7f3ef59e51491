import { HOUR_MS } from '../../dates/day.ts';
import { atomically } from '../../db/query.ts';
import {
  type DailyChannel,
  deleteDailyChannel,
  findDailyChannel,
  forgetChampions,
  pauseChannel,
  resumeChannel,
} from '../../play/daily/index.ts';
import { stopEditingIn } from '../../play/posts/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';
import { accessIn } from './access.ts';
import type { Posting } from './context.ts';

/** How long to leave a channel or message alone after a refusal that the gateway's cache does not explain. */
export const REFUSAL_REST_MS = HOUR_MS;

const LEFT = phrase('posting.leftServer');
/** A start with another bot's token looks like leaving every server, so that alone deletes no settings at once. */
const KEEP_AFTER_LEAVING_MS = 7 * 24 * HOUR_MS;

export function pause(
  { play, log, onPost }: Posting,
  guildId: string,
  reason: Phrase | string,
  retryAt: number | null,
): void {
  pauseChannel(play.db, guildId, reason, play.now(), retryAt);
  onPost('paused');
  log.info({ guildId, reason: ENGLISH.tell(reason) }, "Paused a server's daily post");
}

export function forgetServer({ play: { db } }: Posting, guildId: string): void {
  atomically(db, () => {
    deleteDailyChannel(db, guildId);
    stopEditingIn(db, guildId);
    forgetChampions(db, guildId);
  });
}

/** Compared in English, because a database of format 1 holds only the sentence. */
function failedFor({ lastReason }: DailyChannel, reason: Phrase): boolean {
  return lastReason !== null && ENGLISH.tell(lastReason) === ENGLISH.tell(reason);
}

/** A server that removed the bot while it was down, and has invited it again, has not asked for posts again. */
export function welcomeBack(posting: Posting, guildId: string): void {
  const channel = findDailyChannel(posting.play.db, guildId);
  if (channel?.pausedAt && failedFor(channel, LEFT)) forgetServer(posting, guildId);
}

/** Notes a lost or regained permission when it happens, which may be a day before a post needs it. */
export function recheckServer(posting: Posting, guildId: string): void {
  const channel = findDailyChannel(posting.play.db, guildId);
  if (channel) checkChannel(posting, channel);
}

/** Whether to post to a server now. Pauses and resumes it by what the gateway has told, without any request. */
export function checkChannel(posting: Posting, channel: DailyChannel): boolean {
  const { client, play, log } = posting;
  const { guildId, pausedAt, retryAt, failedAt } = channel;
  const guild = client.guilds.cache.get(guildId);
  // A server in an outage stays in the cache.
  if (guild && !guild.available) return false;

  const obstacle = guild ? accessIn(guild, channel).obstacle : LEFT;
  if (obstacle) {
    if (pausedAt === null || !failedFor(channel, obstacle)) pause(posting, guildId, obstacle, null);
    else if (!guild && play.now() - (failedAt ?? pausedAt) > KEEP_AFTER_LEAVING_MS) forgetServer(posting, guildId);
    return false;
  }
  if (pausedAt === null) return true;
  if (retryAt !== null && play.now() < retryAt) return false;
  resumeChannel(play.db, guildId);
  log.info({ guildId }, "Resumed a server's daily post");
  return true;
}
