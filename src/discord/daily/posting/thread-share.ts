import { createHash } from 'node:crypto';
import { type APIMessage, type GuildMember, messageLink, PermissionFlagsBits, RequestMethod, Routes } from 'discord.js';
import { attemptDay } from '../../../play/daily/phase.ts';
import { findDayThread } from '../../../play/daily/threads.ts';
import type { Game } from '../../../play/game/game.ts';
import { savePlayerPost } from '../../../play/posts/named-posts.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { View } from '../../interactions/view.ts';
import type { Posting } from '../../posts/context.ts';
import { SendFailure } from '../../posts/failure.ts';
import { threadAccess } from './threads.ts';

/** Who shares, and from where. The table knows no member. */
export interface Sharer {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly member?: GuildMember | null;
}

/** `here` leaves the share to the channel where it was made, and an `unsure` one may have gone out. */
export type ThreadShare = { readonly link: string } | 'here' | 'unsure';

/** The thread for a daily's shares, if the bot may write there. It does not write for a member who may not. */
function threadFor({ client, play }: Posting, guildId: string, game: Game, member?: GuildMember | null): string | null {
  const day = attemptDay(game);
  const guild = client.guilds.cache.get(guildId);
  const thread = day === null ? null : findDayThread(play.db, { guildId, day });
  if (!guild || !thread || !threadAccess(guild, thread.parentId).mayWrite) return null;
  const needed = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessagesInThreads];
  return !member || member.permissionsIn(thread.parentId).has(needed) ? thread.threadId : null;
}

/** The nonce stands for the result, so sharing it again after a lost answer posts no second line. */
export async function shareInThread(posting: Posting, sharer: Sharer, game: Game, view: View): Promise<ThreadShare> {
  const { play, outbox, ids } = posting;
  const { guildId } = sharer;
  const channelId = guildId && threadFor(posting, guildId, game, sharer.member);
  if (!channelId || channelId === sharer.channelId) return 'here';
  const nonce = createHash('sha256')
    .update(JSON.stringify([channelId, game.id, game.best]))
    .digest('hex')
    .slice(0, 24);
  const body = { ...messagePayload(ids, view).body, nonce, enforce_nonce: true };
  const post = { method: RequestMethod.Post, fullRoute: Routes.channelMessages(channelId), body };
  try {
    const { id: messageId } = (await outbox.send('set-up', (request) => request(post))) as APIMessage;
    savePlayerPost(play.db, game.playerId, { guildId, channelId, messageId });
    return { link: messageLink(channelId, messageId, guildId) };
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    // A thread that refuses it is locked or gone.
    return error.kind === 'refused' ? 'here' : 'unsure';
  }
}
