import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  InteractionType,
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
import { isBlocked } from '../interactions/auto-mod.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { wordsIn } from './access.ts';
import { allOrFirstFault, inLine, type Poster, type PostKind, REFUSAL_REST_MS, runOnce } from './poster.ts';
import { canEdit, isLockedOut, noteShutOut, type Route, reachesChannel, routeTo, tokenFor } from './reach.ts';
import { type Queue, type Request, SendFailure } from './sender.ts';

const EDIT_EVERY_MS = 15_000;
/** Discord takes about one edit a second in a channel. Where many wait, the sender sets the pace. */
const LIVE_EDIT_EVERY_MS = 2000;
/** After AutoMod has refused an edit whatever its names, the next change waits this long. */
const BLOCKED_REST_MS = 60_000;

function paceOf({ kinds }: Poster, kind: string): { queue: Queue; everyMs: number } {
  if (kinds.get(kind)?.isLive) return { queue: 'live', everyMs: LIVE_EDIT_EVERY_MS };
  return { queue: kind === UNREAD_POST ? 'extras' : 'edits', everyMs: EDIT_EVERY_MS };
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
  if (!canEdit(poster, post) || isLockedOut(poster, post) || (waits && !reachesChannel(poster, post))) {
    const shown = findPosts(poster.play, { messageId: post.messageId });
    return { post, fate: 'unreachable', remedy: shown.map(({ kind }) => poster.kinds.get(kind)?.remedy).find(Boolean) };
  }
  if (post.kind !== ANSWER_POST) return { post, fate: 'edited' };
  return { post, fate: waits ? 'deletedLater' : 'deleted' };
}

/** A post in an outage, or in a channel that the bot may not see, waits without a request. */
function editsDue(poster: Poster): Post[] {
  const { play, kinds, running, oldEdits } = poster;
  // Answers come first, so that a message which is to be deleted is not edited before.
  return [ANSWER_POST, UNREAD_POST, ...kinds.keys()]
    .flatMap((kind) => duePosts(play, kind, paceOf(poster, kind).everyMs))
    .filter((post) => {
      if (running.has(post.messageId) || awaitsDeletion(poster, post)) return false;
      if (canEdit(poster, post)) return !oldEdits.mustWait(post);
      // Only a press, or news of its thread, can bring a way to it.
      if (!post.inChannel) skipEdit(play, post);
      return false;
    });
}

/**
 * Pings nobody. A picture that its kind does not keep is drawn anew, and where it may not be uploaded the text says
 * all the same.
 */
function editBody(
  poster: Poster,
  view: View,
  kept: string | null | undefined,
  mayUpload: boolean,
): Promise<RequestData> {
  const { file, moreFiles = [] } = view;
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

/** One go at a post: its way there, and what it may do. */
interface Attempt {
  readonly route: Route;
  readonly mayUpload: boolean;
  readonly request: Request;
}

async function remove({ play }: Poster, { messageId }: Post, { route, request }: Attempt): Promise<void> {
  await request({ method: RequestMethod.Delete, ...route });
  dropPosts(play, { messageId });
}

async function redraw(poster: Poster, kind: PostKind, post: Post, attempt: Attempt): Promise<void> {
  const { client, play, nameFilter, oldEdits, log, onPost } = poster;
  const { route, mayUpload, request } = attempt;
  const writtenIn = client.guilds.cache.has(post.venueId) ? null : tokenFor(poster, post.messageId)?.words;
  const view = kind.draw(poster, post, writtenIn ?? wordsIn(poster, post.venueId));
  try {
    await nameFilter.send(post.channelId, view, async (shown) =>
      request({
        method: RequestMethod.Patch,
        ...route,
        ...(await editBody(poster, shown, kind.keptFile?.(post), mayUpload)),
      }),
    );
  } catch (error) {
    if (error instanceof SendFailure && oldEdits.noteLimit(post, error)) return;
    if (!isBlocked(error)) throw error;
    log.info({ guildId: post.venueId }, 'AutoMod refused an edit');
    // A forgotten player's name must go one way or another.
    if (post.key === null) return remove(poster, post, attempt);
    finishEdit(play, post);
    return rescheduleEdits(play, post, play.now() + BLOCKED_REST_MS);
  }
  oldEdits.noteSent(post, kind.isPacedWhenOld);
  finishEdit(play, post);
  onPost('edited');
}

async function readAsker({ play }: Poster, post: Post, { route, request }: Attempt): Promise<void> {
  const { interaction_metadata: origin } = (await request({ method: RequestMethod.Get, ...route })) as APIMessage;
  if (origin?.type !== InteractionType.ApplicationCommand) return dropPosts(play, post);
  // It is from before the upgrade, and so from before any forgetting that is on record.
  rememberAnswer(play, post, wasForgotten(play, origin.user.id) ? null : origin.user.id);
}

async function update(poster: Poster, post: Post, mayUpload: boolean, request: Request): Promise<void> {
  const { play, kinds } = poster;
  const kind = kinds.get(post.kind);
  await kind?.prepare?.(play, post);
  const route = routeTo(poster, post);
  if (!route || !beginEdit(play, post, paceOf(poster, post.kind).everyMs)) return;
  const attempt = { route, mayUpload, request };
  if (kind && !kind.isSpent?.(poster, post)) return redraw(poster, kind, post, attempt);
  return (kind || post.kind === ANSWER_POST ? remove : readAsker)(poster, post, attempt);
}

/** An archived thread refuses edits. False if it cannot be opened again, as when a moderator has locked it. */
async function reopenThread(poster: Poster, post: Post): Promise<boolean> {
  if (!reachesChannel(poster, post) || isLockedOut(poster, post)) return false;
  const change = { method: RequestMethod.Patch, fullRoute: Routes.channel(post.channelId), body: { archived: false } };
  return poster.sender.request('edits', change).then(
    () => true,
    (failure) => {
      noteShutOut(poster, post, failure);
      return false;
    },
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
    const again = (upload: boolean, reopen: boolean) => {
      rescheduleEdits(play, post, 0);
      return editPost(poster, post, upload, reopen);
    };
    if (reachesChannel(poster, post) && noteShutOut(poster, post, error)) return again(mayUpload, mayReopen);
    const isUploadBarred = isApiError(
      error.cause,
      Code.MissingPermissions,
      Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    );
    if (mayUpload && isUploadBarred) return again(false, mayReopen);
    const isArchived = isApiError(error.cause, Code.InvalidActionOnArchivedThread);
    if (mayReopen && isArchived && (await reopenThread(poster, post))) return again(mayUpload, false);
    rescheduleEdits(play, post, play.now() + REFUSAL_REST_MS);
    log.info({ guildId: post.venueId, reason: error.message }, 'A post could not be edited');
  }
}

export async function sendEdits(poster: Poster): Promise<void> {
  if (!poster.sender.isOpen) return;
  const editInTurn = (post: Post) =>
    inLine(poster, `edit ${post.channelId}`, async () =>
      poster.oldEdits.mustWait(post) ? undefined : editPost(poster, post),
    );
  await allOrFirstFault(editsDue(poster).map((post) => runOnce(poster, post.messageId, () => editInTurn(post))));
}
