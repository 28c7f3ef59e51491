import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  InteractionType,
  type InternalRequest,
  type RequestData,
  RequestMethod,
  Routes,
} from 'discord.js';
import { atomically } from '../../db/query.ts';
import { findDaily, today } from '../../play/daily/index.ts';
import { wasForgotten } from '../../play/player/index.ts';
import {
  awaitsRace,
  beginEdit,
  finishEdit,
  POST_TABLES,
  type PostTable,
  postponeEdit,
  reopenMovedPost,
  type StalePost,
  saveCommandAnswer,
  skipEdit,
  stalePosts,
  stopEditing,
  UNKNOWN_ATTACHMENT,
} from '../../play/posts/index.ts';
import { challengeBoard } from '../../play/share/index.ts';
import type { Words } from '../../words/words.ts';
import { isApiError } from '../connection/api-error.ts';
import { postedStandingsView } from '../daily/posted-standings.ts';
import { postView, wordsIn } from '../daily/posting/deliver.ts';
import { reopenThread } from '../daily/posting/threads.ts';
import { multipart } from '../interactions/multipart.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { racePostView } from '../race/race-view.ts';
import { challengeView, removedView } from '../share/share-view.ts';
import { accessIn } from './access.ts';
import type { Posting } from './context.ts';
import { REFUSAL_REST_MS } from './pauses.ts';
import { type Lane, type Request, SendFailure } from './sender.ts';

const EDIT_EVERY_MS = 15_000;
/** Discord takes about one edit a second in a channel. Where many races wait, the outbox sets the pace. */
const RACE_EDIT_EVERY_MS = 2000;

type Answer = Extract<StalePost, { table: 'command_answers' }>;
type Way = Pick<InternalRequest, 'fullRoute' | 'auth'>;

function isUnread(post: StalePost): boolean {
  return post.table === 'command_answers' && Boolean(post.isUnread);
}

function laneOf(post: StalePost): Lane {
  if (isUnread(post)) return 'extras';
  return post.table === 'race_posts' ? 'races' : 'edits';
}

function restOf(table: PostTable): number {
  return table === 'race_posts' ? RACE_EDIT_EVERY_MS : EDIT_EVERY_MS;
}

/** Outside servers a post is filed under its conversation, and the bot's own DMs are always open to it. */
function seesChannel({ client }: Posting, { guildId, channelId, inChannel = true }: StalePost): boolean {
  if (!inChannel || guildId === channelId) return inChannel;
  const guild = client.guilds.cache.get(guildId);
  return Boolean(guild?.available && !accessIn(guild, { channelId, roleId: null }).missing.includes('View Channel'));
}

/** As the bot where it sees the channel, and else by the token of the interaction that last wrote the post. */
function wayToEdit(posting: Posting, post: StalePost): Way | null {
  if (seesChannel(posting, post)) return { fullRoute: Routes.channelMessage(post.channelId, post.messageId) };
  const token = posting.tokens.find(post.messageId);
  return token && { fullRoute: token.route, auth: false };
}

export function canEdit(posting: Posting, post: StalePost): boolean {
  return wayToEdit(posting, post) !== null;
}

/** A post in an outage, or in a channel that the bot may not see, waits without a request. */
export function editsDue(posting: Posting, isInHand: (post: StalePost) => boolean): StalePost[] {
  const { db, now } = posting.play;
  return POST_TABLES.flatMap((table) => stalePosts(db, now() - restOf(table), [table])).filter((post) => {
    if (isInHand(post) || (awaitsRace(post) && !isUnread(post))) return false;
    if (canEdit(posting, post)) return true;
    // No token comes back, so there is nothing to wait for.
    if (!post.inChannel) skipEdit(db, post);
    return false;
  });
}

/** Today's post is due again if the daily has moved to another channel. */
export function noteDeleted({ play }: Posting, post: Pick<StalePost, 'table' | 'guildId' | 'messageId'>): void {
  atomically(play.db, () => {
    stopEditing(play.db, post);
    if (post.table === 'daily_posts') reopenMovedPost(play.db, { guildId: post.guildId, day: today(play).day });
  });
}

function wordsOf(posting: Posting, { guildId, messageId }: StalePost): Words {
  const writtenIn = posting.client.guilds.cache.has(guildId) ? null : posting.tokens.find(messageId)?.words;
  return writtenIn ?? wordsIn(posting, guildId);
}

function viewOf(posting: Posting, post: Exclude<StalePost, Answer>): View {
  const { play } = posting;
  const words = wordsOf(posting, post);
  switch (post.table) {
    case 'player_posts':
      return removedView(words);
    case 'standings_posts':
      return postedStandingsView(play, post.guildId, post.period, words);
    case 'challenge_posts':
      return challengeView(challengeBoard(play, post), words);
    case 'race_posts':
      return racePostView(play, post.raceId, words);
  }
  const daily = findDaily(play.db, post.day);
  if (!daily) throw new Error(`The daily of ${post.day} was posted but never opened`);
  return postView(posting, post.guildId, daily);
}

/**
 * Keeps a daily's board without uploading it again, and pings nobody. A picture that shows names is drawn anew, and
 * where it may not be uploaded the text says all the same.
 */
function editBody(posting: Posting, post: Exclude<StalePost, Answer>, mayUpload: boolean): RequestData {
  const { file, moreFiles = [], ...view } = viewOf(posting, post);
  const kept = 'attachmentId' in post && post.attachmentId !== UNKNOWN_ATTACHMENT ? post.attachmentId : undefined;
  const [first, ...more] = mayUpload && kept !== null ? [...(file && !kept ? [file] : []), ...moreFiles] : [];
  const { body, files } = messagePayload(posting.ids, { ...view, pingRole: undefined, file: first, moreFiles: more });
  const whole = { ...body, attachments: [...(kept ? [{ id: kept }] : []), ...(body.attachments ?? [])] };
  return files.length > 0 ? multipart(whole, files) : { body: whole };
}

/** Deletes the answer to a forgotten user's command or, for one that is unread, finds out whose command it answered. */
async function settleAnswer({ play: { db } }: Posting, post: Answer, way: Way, request: Request): Promise<void> {
  if (post.isUnread) {
    const { interaction_metadata: origin } = (await request({ method: RequestMethod.Get, ...way })) as APIMessage;
    if (origin?.type !== InteractionType.ApplicationCommand) return stopEditing(db, post);
    // It is from before the upgrade, and so from before any forgetting that is on record.
    return saveCommandAnswer(db, wasForgotten(db, origin.user.id) ? null : origin.user.id, post);
  }
  await request({ method: RequestMethod.Delete, ...way });
  atomically(db, () => {
    for (const table of POST_TABLES) stopEditing(db, { table, messageId: post.messageId });
  });
}

/** An edit that fails leaves its post stale, to be tried again. Rejects only for a fault of our own. */
export async function edit(posting: Posting, post: StalePost, mayUpload = true, mayReopen = true): Promise<void> {
  const { play, outbox, log, onPost } = posting;
  const { db, now } = play;
  try {
    await outbox.send(laneOf(post), async (request) => {
      const way = wayToEdit(posting, post);
      if (!way || !beginEdit(db, post, now() - restOf(post.table), now())) return;
      if (post.table === 'command_answers') return settleAnswer(posting, post, way, request);
      await request({ method: RequestMethod.Patch, ...way, ...editBody(posting, post, mayUpload) });
      if (post.table === 'player_posts') stopEditing(db, post);
      else finishEdit(db, post, now());
      onPost('edited');
    });
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (error.kind !== 'refused') return;
    if (isApiError(error.cause, Code.UnknownMessage, Code.UnknownChannel)) return noteDeleted(posting, post);
    // Without Read Message History there is no finding out.
    if (isUnread(post)) return stopEditing(db, post);
    const isUploadBarred = isApiError(
      error.cause,
      Code.MissingPermissions,
      Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    );
    if (mayUpload && isUploadBarred) {
      postponeEdit(db, post, 0);
      return edit(posting, post, false, mayReopen);
    }
    const isArchived = isApiError(error.cause, Code.InvalidActionOnArchivedThread);
    if (mayReopen && isArchived && (await reopenThread(posting, post.channelId))) {
      postponeEdit(db, post, 0);
      return edit(posting, post, mayUpload, false);
    }
    postponeEdit(db, post, now() + REFUSAL_REST_MS);
    log.info({ guildId: post.guildId, reason: error.message }, 'A post could not be edited');
  }
}
