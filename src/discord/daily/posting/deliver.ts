import { type APIMessage, RESTJSONErrorCodes as Code, RequestMethod, Routes } from 'discord.js';
import { atomically } from '../../../db/query.ts';
import {
  claimClosings,
  type Daily,
  type DailyChannel,
  dailyNews,
  daysOfDoubtfulClosings,
  findDailyChannel,
  noteChannelError,
  postDueAt,
} from '../../../play/daily/index.ts';
import { serverWords } from '../../../play/player/index.ts';
import {
  type DailyPost,
  dropIntent,
  findDailyPost,
  markSent,
  markUnknown,
  type PostKey,
  saveIntent,
  UNKNOWN_ATTACHMENT,
} from '../../../play/posts/index.ts';
import { countDaySolvers } from '../../../play/puzzle/index.ts';
import { phrase } from '../../../rules/phrase.ts';
import type { Words } from '../../../words/words.ts';
import { isApiError } from '../../connection/api-error.ts';
import { multipart } from '../../interactions/multipart.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { View } from '../../interactions/view.ts';
import { tableButtons } from '../../player/table-button.ts';
import type { Posting } from '../../posts/context.ts';
import { checkChannel, pause, REFUSAL_REST_MS } from '../../posts/pauses.ts';
import { type Lane, type Request, SendFailure } from '../../posts/sender.ts';
import { dailyPostView } from '../post-view.ts';
import { findInForum, forumAt, forumPost } from './forum.ts';
import { findInHistory } from './history.ts';

/** Discord says only that it remembers a nonce for "a few minutes". */
const NONCE_TRUSTED_MS = 90_000;

/** Within Discord's 25 characters. */
function nonceOf(channelId: string, day: string): string {
  return `${BigInt(channelId).toString(36)}:${day}`;
}

/** Whether sending again, to this channel, can only return the first message if there is one. */
function nonceCovers({ play, unanswered }: Posting, intent: DailyPost, channelId: string): boolean {
  const isFresh = Math.abs(play.now() - intent.intendedAt) < NONCE_TRUSTED_MS;
  return isFresh && intent.channelId === channelId && unanswered.has(nonceOf(channelId, intent.day));
}

export function wordsIn({ client, play }: Posting, guildId: string): Words {
  return serverWords(play, guildId, client.guilds.cache.get(guildId)?.preferredLocale);
}

export function postView(posting: Posting, guildId: string, daily: Daily): View {
  const { client, play } = posting;
  const roleId = findDailyChannel(play.db, guildId)?.roleId;
  const role = roleId ? client.guilds.cache.get(guildId)?.roles.cache.get(roleId) : undefined;
  const words = wordsIn(posting, guildId);
  const news = { ...dailyNews(play, guildId, daily), puzzleSolvers: countDaySolvers(play, guildId, daily.day) };
  return dailyPostView(news, role?.id ?? null, words, tableButtons(play, 'daily', words));
}

export function isDue(posting: Posting, channel: DailyChannel, daily: Daily): boolean {
  const { play } = posting;
  const isTime = () =>
    !play.isClockInDoubt?.() && play.now() < daily.closesAt && play.now() >= postDueAt(play, channel, daily);
  // A pause is looked into at any hour, so that it ends with its cause.
  return channel.pausedAt === null
    ? isTime() && checkChannel(posting, channel)
    : checkChannel(posting, channel) && isTime();
}

/** A forum lists its posts without their messages. */
type Found = Pick<APIMessage, 'id'> & Partial<Pick<APIMessage, 'attachments'>>;

function record({ play }: Posting, key: PostKey, { id, attachments }: Found, inForum: boolean): void {
  const attachmentId = attachments ? (attachments[0]?.id ?? null) : UNKNOWN_ATTACHMENT;
  markSent(play.db, key, { messageId: id, attachmentId }, inForum);
}

/** Deals with a post that may have gone out. Where that cannot be known, a missed post is better than two. */
async function settle(posting: Posting, lane: Lane, intent: DailyPost): Promise<void> {
  const { play, log, onPost } = posting;
  const { db } = play;
  const forum = forumAt(posting, intent.guildId, intent.channelId);
  const found = await (forum ? findInForum(posting, lane, forum, intent) : findInHistory(posting, lane, intent));
  if (found === 'absent') return dropIntent(db, intent);
  if (found !== 'unknown') {
    record(posting, intent, found, forum !== null);
    return onPost('found');
  }
  const channel = findDailyChannel(db, intent.guildId);
  if (!channel || nonceCovers(posting, intent, channel.channelId)) return;
  atomically(db, () => {
    markUnknown(db, intent);
    noteChannelError(db, intent.guildId, phrase('posting.skipped'), play.now());
  });
  onPost('skipped');
  log.warn({ guildId: intent.guildId }, 'Skipped a daily post that may have gone out');
}

/** Its turn may come minutes after it was queued, so it checks everything again. */
async function sendOnce(
  posting: Posting,
  request: Request,
  guildId: string,
  daily: Daily,
  withPicture: boolean,
): Promise<void> {
  const { play, ids, unanswered } = posting;
  const { db } = play;
  const key = { guildId, day: daily.day };
  const channel = findDailyChannel(db, guildId);
  if (!channel || !isDue(posting, channel, daily)) return;
  const { channelId } = channel;
  const earlier = findDailyPost(db, key);
  if (earlier && !(earlier.state === 'intended' && nonceCovers(posting, earlier, channelId))) return;

  const { body, files } = atomically(db, () => {
    if (!earlier) {
      saveIntent(db, { ...key, channelId, intendedAt: play.now() });
      claimClosings(play, key);
    }
    const view = postView(posting, guildId, daily);
    return messagePayload(ids, withPicture ? view : { ...view, file: undefined });
  });
  const forum = forumAt(posting, guildId, channelId);
  const nonce = nonceOf(channelId, daily.day);
  if (!forum) unanswered.add(nonce);
  const post = forum
    ? forumPost(posting, forum, daily.day, { body, files })
    : {
        method: RequestMethod.Post,
        fullRoute: Routes.channelMessages(channelId),
        ...multipart({ ...body, nonce, enforce_nonce: true }, files),
      };
  const answer = await request(post).catch((failure: SendFailure) => {
    if (!earlier && failure.kind !== 'unsure') dropIntent(db, key);
    throw failure;
  });
  record(posting, key, forum ? (answer as { message: APIMessage }).message : (answer as APIMessage), forum !== null);
  unanswered.delete(nonce);
  posting.onPost('sent');
}

/** Gives a server the day's post, unless it has had it. Rejects only for a fault of our own, such as a full disk. */
export async function deliver(posting: Posting, lane: Lane, guildId: string, daily: Daily): Promise<void> {
  const { play, outbox, log, onPost } = posting;
  const post = () => findDailyPost(play.db, { guildId, day: daily.day });
  const send = (withPicture: boolean) =>
    outbox.send(lane, (request) => sendOnce(posting, request, guildId, daily, withPicture));
  try {
    // The podium that an earlier post was to name goes on this one, if that never went out.
    for (const day of daysOfDoubtfulClosings(play.db, { guildId, day: daily.day })) {
      const doubtful = findDailyPost(play.db, { guildId, day });
      if (doubtful) await settle(posting, lane, doubtful);
    }
    const earlier = post();
    if (earlier?.state === 'intended') await settle(posting, lane, earlier);
    if ((post()?.state ?? 'intended') !== 'intended') return;
    // Discord can bar a server from uploading files. Play still shows the board there, in words.
    await send(true).catch((error) => {
      if (!isApiError(error.cause, Code.AccessToFileUploadsHasBeenLimitedForThisGuild)) throw error;
      return send(false);
    });
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (error.kind === 'refused') return pause(posting, guildId, error.reason, play.now() + REFUSAL_REST_MS);
    if (!outbox.isOpen && error.kind !== 'unauthorized') return;
    noteChannelError(play.db, guildId, error.reason, play.now());
    onPost('failed');
    log.warn({ guildId, reason: error.message }, 'A daily post failed, and will be tried again');
  }
}
