import { type Interaction, Routes } from 'discord.js';
import { findPosts, rememberAnswer, resumeEdits } from '../../play/posts/index.ts';
import { mayWrite } from '../posts/post-into.ts';
import { rememberSubject, type Token } from '../posts/poster.ts';
import { playerKey, reachesChannel, tokenFor } from '../posts/reach.ts';
import type { Call } from './call.ts';

/** A token this new is not worth a further request to replace. */
const FRESH_TOKEN_MS = 60_000;

/** Whether the pressed message is one that only a token reaches, and that needs this press's. */
export function needsToken({ play, poster, place }: Call, messageId: string): boolean {
  if (reachesChannel(poster, place)) return false;
  const token = tokenFor(poster, messageId);
  return !(token && play.now() - token.issuedAt < FRESH_TOKEN_MS) && findPosts(play, { messageId }).length > 0;
}

/**
 * Notes where the public answers to an interaction are, to keep them up to date and to take names off them.
 * `wasForgotten` says that its user was, while it was in hand.
 */
export function rememberPublicAnswers(call: Call, interaction: Interaction, wasForgotten: boolean): void {
  const { play, poster, actor, respond, publicWords: words } = call;
  const { applicationId, token, createdTimestamp: issuedAt } = interaction;
  const tokenTo = (id: string): Token => ({ route: Routes.webhookMessage(applicationId, token, id), issuedAt, words });
  const targetId = interaction.isUserContextMenuCommand() ? interaction.targetId : undefined;
  for (const { messageId, isOriginal, view } of respond.published) {
    const writtenIn = view ? words : (poster.tokens.get(messageId)?.words ?? words);
    poster.tokens.set(messageId, { ...tokenTo(isOriginal ? '@original' : messageId), words: writtenIn });
    const place = { ...call.place, messageId };
    if (interaction.isCommand()) rememberAnswer(play, place, wasForgotten ? null : actor.playerId, targetId);
    else resumeEdits(play, { messageId });
    if (view?.about) rememberSubject(poster, words, place, view.about, view.content);
  }
  // What is posted later, such as a share from the table, has no interaction of its own.
  const isOwnDm = actor.guildId === null && call.place.inChannel;
  if (isOwnDm || !respond.hasToken || !call.isSeen || mayWrite(poster, call.place)) return;
  poster.tokens.set(playerKey(call.channelId, actor.playerId), tokenTo('@original'));
  for (const { posts } of call.features) posts?.onToken?.(poster, call.channelId).catch(poster.report);
}
