import { RESTJSONErrorCodes as Code, type RESTPatchAPIChannelMessageJSONBody, RequestMethod, Routes } from 'discord.js';
import { challengeBoard } from '../../play/challenge.ts';
import { findDaily } from '../../store/dailies.ts';
import { beginEdit, finishEdit, postponeEdit, type StalePost, stalePosts, stopEditing } from '../../store/posts.ts';
import { isApiError } from '../api-error.ts';
import { messagePayload } from '../payload.ts';
import { challengeView } from '../views/share.ts';
import { accessIn } from './access.ts';
import type { Posting } from './context.ts';
import { postView } from './deliver.ts';
import { SendFailure } from './failure.ts';
import { REFUSAL_REST_MS } from './pauses.ts';

const EDIT_EVERY_MS = 15_000;

/** A post in an outage, or in a channel that the bot may not see, waits without a request. */
export function editsDue({ client, play }: Posting, isInHand: (post: StalePost) => boolean): StalePost[] {
  return stalePosts(play.db, play.now() - EDIT_EVERY_MS).filter((post) => {
    const guild = client.guilds.cache.get(post.guildId);
    if (isInHand(post) || !guild?.available) return false;
    return !accessIn(guild, { channelId: post.channelId, roleId: null }).missing.includes('View Channel');
  });
}

/** Keeps the picture without uploading it again, and pings nobody. */
function editBody(posting: Posting, post: StalePost): RESTPatchAPIChannelMessageJSONBody {
  const { play, ids } = posting;
  if (post.table === 'challenge_posts') return messagePayload(ids, challengeView(challengeBoard(play, post))).body;
  const daily = findDaily(play.db, post.day);
  if (!daily) throw new Error(`The daily of ${post.day} was posted but never opened`);
  const { body } = messagePayload(ids, { ...postView(posting, post.guildId, daily), pingRole: undefined });
  return { ...body, attachments: post.attachmentId ? [{ id: post.attachmentId }] : [] };
}

/** An edit that fails leaves its post stale, to be tried again. Rejects only for a fault of our own. */
export async function edit(posting: Posting, post: StalePost): Promise<void> {
  const { play, outbox, log, onPost } = posting;
  const { db, now } = play;
  try {
    await outbox.send('edits', async (request) => {
      if (!beginEdit(db, post, now() - EDIT_EVERY_MS, now())) return;
      const fullRoute = Routes.channelMessage(post.channelId, post.messageId);
      await request({ method: RequestMethod.Patch, fullRoute, body: editBody(posting, post) });
      finishEdit(db, post, now());
      onPost('edited');
    });
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (error.kind !== 'refused') return;
    if (isApiError(error.cause, Code.UnknownMessage, Code.UnknownChannel)) return stopEditing(db, post);
    postponeEdit(db, post, now() + REFUSAL_REST_MS);
    log.info({ guildId: post.guildId, reason: error.message }, 'A post could not be edited');
  }
}
