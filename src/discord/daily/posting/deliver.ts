import { type APIMessage, RESTJSONErrorCodes as Code } from 'discord.js';
import { giveWay } from '../../../play/core/index.ts';
import {
  type Daily,
  type DailyChannel,
  type DailyPost,
  dropIntent,
  findDailyChannel,
  findDailyPost,
  isTimeToPost,
  markSent,
  noteChannelError,
  type PostKey,
  pauseChannel,
  postsInDoubt,
  saveIntent,
  skipPost,
  UNKNOWN_ATTACHMENT,
  updatePause,
} from '../../../play/daily/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Phrase } from '../../../rules/result.ts';
import { ENGLISH } from '../../../words/languages.ts';
import { isApiError, newMessage } from '../../connection/rest.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { View } from '../../interactions/view.ts';
import { obstacleToPosting } from '../../posts/access.ts';
import { nonceCovers } from '../../posts/history.ts';
import { type Poster, REFUSAL_REST_MS } from '../../posts/poster.ts';
import { type Queue, type Request, SendFailure } from '../../posts/sender.ts';
import { dailyPostIn } from '../post-view.ts';
import { findInForum, forumAt, forumPost } from './forum.ts';
import { findInChannel, nonceOf } from './history.ts';

/** Whether sending again, to this channel, can only return the first message if there is one. */
function isCovered(poster: Poster, intent: DailyPost, channelId: string): boolean {
  return intent.channelId === channelId && nonceCovers(poster, nonceOf(channelId, intent.day), intent.intendedAt);
}

function logPause({ log, onPost }: Poster, guildId: string, reason: Phrase): void {
  onPost('paused');
  log.info({ guildId, reason: ENGLISH.tell(reason) }, "Paused a server's daily post");
}

/** Whether to post to a server now. Pauses and resumes it by what the gateway has told, without any request. */
function checkChannel(poster: Poster, channel: DailyChannel): boolean {
  const { client, play, log } = poster;
  const { guildId } = channel;
  const guild = client.guilds.cache.get(guildId);
  // A server in an outage stays in the cache.
  if (guild && !guild.available) return false;
  const obstacle = guild ? obstacleToPosting(guild, channel.channelId) : phrase('posting.leftServer');
  const step = updatePause(play, channel, obstacle);
  if (step === 'paused' && obstacle) logPause(poster, guildId, obstacle);
  if (step === 'resumed') log.info({ guildId }, "Resumed a server's daily post");
  return step === 'resumed' || step === 'stillOpen';
}

/** Notes a lost or regained permission when it happens, which may be a day before a post needs it. */
export function recheckServer(poster: Poster, guildId: string): void {
  const channel = findDailyChannel(poster.play, guildId);
  if (channel) checkChannel(poster, channel);
}

export function isDue(poster: Poster, channel: DailyChannel, daily: Daily): boolean {
  const isTime = () => isTimeToPost(poster.play, channel, daily);
  // A pause is looked into at any hour, so that it ends with its cause.
  return channel.pausedAt === null
    ? isTime() && checkChannel(poster, channel)
    : checkChannel(poster, channel) && isTime();
}

/** A forum lists its posts without their messages. */
type Found = Pick<APIMessage, 'id'> & Partial<Pick<APIMessage, 'attachments'>>;

function record({ play }: Poster, key: PostKey, { id, attachments }: Found, inForum: boolean): void {
  const attachmentId = attachments ? (attachments[0]?.id ?? null) : UNKNOWN_ATTACHMENT;
  markSent(play, key, { messageId: id, attachmentId, inForum });
}

/** Deals with a post that may have gone out. */
async function settle(poster: Poster, queue: Queue, intent: DailyPost): Promise<void> {
  const { play, log, onPost } = poster;
  const forum = forumAt(poster, intent.guildId, intent.channelId);
  const found = await (forum ? findInForum(poster, queue, forum, intent) : findInChannel(poster, queue, intent));
  if (found === 'absent') return dropIntent(play, intent);
  if (found !== 'unknown') {
    record(poster, intent, found, forum !== null);
    return onPost('found');
  }
  const channel = findDailyChannel(play, intent.guildId);
  if (!channel || isCovered(poster, intent, channel.channelId)) return;
  skipPost(play, intent);
  onPost('skipped');
  log.warn({ guildId: intent.guildId }, 'Skipped a daily post that may have gone out');
}

/** Its turn may come minutes after it was queued, so it checks everything again. */
async function sendOnce(
  poster: Poster,
  request: Request,
  guildId: string,
  daily: Daily,
  withPicture: boolean,
): Promise<void> {
  const { play, ids, unanswered } = poster;
  // A large server's post takes a turn of its own to draw.
  await giveWay(play);
  const key = { guildId, day: daily.day };
  const channel = findDailyChannel(play, guildId);
  if (!channel || !isDue(poster, channel, daily)) return;
  const { channelId } = channel;
  const earlier = findDailyPost(play, key);
  if (earlier && !(earlier.state === 'intended' && isCovered(poster, earlier, channelId))) return;

  const forum = forumAt(poster, guildId, channelId);
  const nonce = nonceOf(channelId, daily.day);
  async function send(view: View): Promise<unknown> {
    const payload = messagePayload(ids, withPicture ? view : { ...view, file: undefined });
    const post = await (forum ? forumPost(poster, forum, daily.day, payload) : newMessage(channelId, nonce, payload));
    if (!forum) unanswered.add(nonce);
    return request(post);
  }
  const drawAndSend = async () => poster.nameFilter.send(channelId, dailyPostIn(poster, guildId, daily), send);

  if (!earlier) saveIntent(play, key, channelId, play.now());
  const answer = await drawAndSend().catch((error) => {
    if (!earlier && !(error instanceof SendFailure && error.kind === 'unsure')) dropIntent(play, key);
    throw error;
  });
  record(poster, key, forum ? (answer as { message: APIMessage }).message : (answer as APIMessage), forum !== null);
  unanswered.delete(nonce);
  poster.onPost('sent');
}

/** Gives a server the day's post, unless it has had it. Rejects only for a fault of our own, such as a full disk. */
export async function deliver(poster: Poster, queue: Queue, guildId: string, daily: Daily): Promise<void> {
  const { play, sender, log, onPost } = poster;
  const key = { guildId, day: daily.day };
  const send = (withPicture: boolean) =>
    sender.send(queue, (request) => sendOnce(poster, request, guildId, daily, withPicture));
  try {
    for (const intent of postsInDoubt(play, key)) await settle(poster, queue, intent);
    if ((findDailyPost(play, key)?.state ?? 'intended') !== 'intended') return;
    // Discord can bar a server from uploading files. Play still shows the board there, in words.
    await send(true).catch((error) => {
      if (!isApiError(error.cause, Code.AccessToFileUploadsHasBeenLimitedForThisGuild)) throw error;
      return send(false);
    });
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (error.kind === 'refused') {
      pauseChannel(play, guildId, error.reason, play.now() + REFUSAL_REST_MS);
      return logPause(poster, guildId, error.reason);
    }
    if (!sender.isOpen && error.kind !== 'unauthorized') return;
    noteChannelError(play, guildId, error.reason);
    onPost('failed');
    log.warn({ guildId, reason: error.message }, 'A daily post failed, and will be tried again');
  }
}
