import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  InteractionType,
  type InternalRequest,
  type RequestData,
  RequestMethod,
  Routes,
} from 'discord.js';
import { wasForgotten } from '../../play/player/index.ts';
import {
  ANSWER_POST,
  beginEdit,
  dropPosts,
  duePosts,
  findPosts,
  finishEdit,
  type Post,
  rememberAnswer,
  rescheduleEdits,
  skipEdit,
  UNREAD_POST,
} from '../../play/posts/index.ts';
import type { Phrase } from '../../rules/result.ts';
import { isApiError, withFiles } from '../connection/rest.ts';
import { messagePayload } from '../interactions/payload.ts';
import { botLacks, wordsIn } from './access.ts';
import { allOrFirstFault, type Poster, type PostKind, REFUSAL_REST_MS, runOnce, type Token } from './poster.ts';
import { type Queue, type Request, SendFailure } from './sender.ts';

const EDIT_EVERY_MS = 15_000;
/** Discord takes about one edit a second in a channel. Where many wait, the sender sets the pace. */
const LIVE_EDIT_EVERY_MS = 2000;
/** Discord gives a token 15 minutes. The last is left for the edit to wait its turn. */
const TOKEN_LIFE_MS = 14 * 60_000;

type Route = Pick<InternalRequest, 'fullRoute' | 'auth'>;

function paceOf({ kinds }: Poster, kind: string): { queue: Queue; everyMs: number } {
  if (kinds.get(kind)?.isLive) return { queue: 'live', everyMs: LIVE_EDIT_EVERY_MS };
  return { queue: kind === UNREAD_POST ? 'extras' : 'edits', everyMs: EDIT_EVERY_MS };
}

export function tokenFor({ tokens, play }: Poster, { messageId }: Post): Token | null {
  const token = tokens.get(messageId);
  return token && play.now() - token.issuedAt < TOKEN_LIFE_MS ? token : null;
}

/** Outside servers a post is filed under its conversation, and the bot's own DMs are always open to it. */
function seesChannel({ client }: Poster, { venueId, channelId, inChannel }: Post): boolean {
  if (!inChannel || venueId === channelId) return inChannel;
  const guild = client.guilds.cache.get(venueId);
  return Boolean(guild?.available && !botLacks(guild, channelId, 'ViewChannel'));
}

/** As the bot where it sees the channel, and else by the token of the interaction that last wrote the post. */
function routeTo(poster: Poster, post: Post): Route | null {
  if (seesChannel(poster, post)) return { fullRoute: Routes.channelMessage(post.channelId, post.messageId) };
  const token = tokenFor(poster, post);
  return token && { fullRoute: token.route, auth: false };
}

export function canEdit(poster: Poster, post: Post): boolean {
  return routeTo(poster, post) !== null;
}

function awaitsDeletion({ play, kinds }: Poster, { kind, messageId }: Post): boolean {
  return (
    kind === ANSWER_POST && findPosts(play, { messageId }).some((post) => kinds.get(post.kind)?.isInUse?.(play, post))
  );
}

/** What will become of a post that names a forgotten player. */
export interface Outlook {
  readonly post: Post;
  readonly fate: 'edited' | 'deleted' | 'deletedLater' | 'unreachable';
  readonly remedy?: Phrase;
}

export function outlookOf(poster: Poster, post: Post): Outlook {
  const waits = awaitsDeletion(poster, post);
  // A token may not last for as long as the message is in use.
  if (!canEdit(poster, post) || (waits && !post.inChannel)) {
    const shown = findPosts(poster.play, { messageId: post.messageId });
    return { post, fate: 'unreachable', remedy: shown.map(({ kind }) => poster.kinds.get(kind)?.remedy).find(Boolean) };
  }
  if (post.kind !== ANSWER_POST) return { post, fate: 'edited' };
  return { post, fate: waits ? 'deletedLater' : 'deleted' };
}

/** A post in an outage, or in a channel that the bot may not see, waits without a request. */
function editsDue(poster: Poster): Post[] {
  const { play, kinds, running } = poster;
  // Answers come first, so that a message which is to be deleted is not edited before.
  return [ANSWER_POST, UNREAD_POST, ...kinds.keys()]
    .flatMap((kind) => duePosts(play, kind, paceOf(poster, kind).everyMs))
    .filter((post) => {
      if (running.has(post.messageId) || awaitsDeletion(poster, post)) return false;
      if (canEdit(poster, post)) return true;
      // No token comes back, so there is nothing to wait for.
      if (!post.inChannel) skipEdit(play, post);
      return false;
    });
}

/**
 * Pings nobody. A picture that its kind does not keep is drawn anew, and where it may not be uploaded the text says
 * all the same.
 */
function editBody(poster: Poster, kind: PostKind, post: Post, mayUpload: boolean): Promise<RequestData> {
  const writtenIn = poster.client.guilds.cache.has(post.venueId) ? null : tokenFor(poster, post)?.words;
  const { file, moreFiles = [], ...view } = kind.draw(poster, post, writtenIn ?? wordsIn(poster, post.venueId));
  const kept = kind.keptFile?.(post);
  const [first, ...more] = mayUpload && kept !== null ? [...(file && !kept ? [file] : []), ...moreFiles] : [];
  const { body, files } = messagePayload(poster.ids, {
    ...view,
    pingRole: undefined,
    pingUsers: undefined,
    file: first,
    moreFiles: more,
  });
  return withFiles({ ...body, attachments: [...(kept ? [{ id: kept }] : []), ...(body.attachments ?? [])] }, files);
}

async function readAsker({ play }: Poster, post: Post, route: Route, request: Request): Promise<void> {
  const { interaction_metadata: origin } = (await request({ method: RequestMethod.Get, ...route })) as APIMessage;
  if (origin?.type !== InteractionType.ApplicationCommand) return dropPosts(play, post);
  // It is from before the upgrade, and so from before any forgetting that is on record.
  rememberAnswer(play, post, wasForgotten(play, origin.user.id) ? null : origin.user.id);
}

async function update(poster: Poster, post: Post, mayUpload: boolean, request: Request): Promise<void> {
  const { play, kinds, onPost } = poster;
  const kind = kinds.get(post.kind);
  await kind?.prepare?.(play, post);
  const route = routeTo(poster, post);
  if (!route || !beginEdit(play, post, paceOf(poster, post.kind).everyMs)) return;
  if (kind && !kind.isSpent?.(play, post)) {
    await request({ method: RequestMethod.Patch, ...route, ...(await editBody(poster, kind, post, mayUpload)) });
    finishEdit(play, post);
    onPost('edited');
  } else if (kind || post.kind === ANSWER_POST) {
    await request({ method: RequestMethod.Delete, ...route });
    dropPosts(play, { messageId: post.messageId });
  } else await readAsker(poster, post, route, request);
}

/** An archived thread refuses edits. False if it cannot be opened again, as when a moderator has locked it. */
function reopenThread({ sender }: Poster, threadId: string): Promise<boolean> {
  const change = { method: RequestMethod.Patch, fullRoute: Routes.channel(threadId), body: { archived: false } };
  return sender.request('edits', change).then(
    () => true,
    () => false,
  );
}

/** An edit that fails leaves its post stale, to be tried again. Rejects only for a fault of our own. */
export async function editPost(poster: Poster, post: Post, mayUpload = true, mayReopen = true): Promise<void> {
  const { play, kinds, sender, log } = poster;
  try {
    await sender.send(paceOf(poster, post.kind).queue, (request) => update(poster, post, mayUpload, request));
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (error.kind !== 'refused') return;
    // Without Read Message History there is no finding out who asked.
    if (post.kind === UNREAD_POST || isApiError(error.cause, Code.UnknownMessage, Code.UnknownChannel))
      return (kinds.get(post.kind)?.drop ?? dropPosts)(play, post);
    const isUploadBarred = isApiError(
      error.cause,
      Code.MissingPermissions,
      Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    );
    if (mayUpload && isUploadBarred) {
      rescheduleEdits(play, post, 0);
      return editPost(poster, post, false, mayReopen);
    }
    const isArchived = isApiError(error.cause, Code.InvalidActionOnArchivedThread);
    if (mayReopen && isArchived && (await reopenThread(poster, post.channelId))) {
      rescheduleEdits(play, post, 0);
      return editPost(poster, post, mayUpload, false);
    }
    rescheduleEdits(play, post, play.now() + REFUSAL_REST_MS);
    log.info({ guildId: post.venueId, reason: error.message }, 'A post could not be edited');
  }
}

/** Makes what sends the edits that are due. */
export function createEditor(poster: Poster): () => Promise<void> {
  const lastEditIn = new Map<string, Promise<void>>();

  /** Discord limits each channel, and one forgotten player can outdate a year of its posts. */
  function editInTurn(post: Post): Promise<void> {
    const { channelId } = post;
    const run = () => editPost(poster, post);
    const turn: Promise<void> = (lastEditIn.get(channelId)?.then(run, run) ?? run()).finally(() => {
      if (lastEditIn.get(channelId) === turn) lastEditIn.delete(channelId);
    });
    lastEditIn.set(channelId, turn);
    return turn;
  }

  return async () => {
    if (!poster.sender.isOpen) return;
    await allOrFirstFault(editsDue(poster).map((post) => runOnce(poster, post.messageId, () => editInTurn(post))));
  };
}
