import { type Interaction, Routes } from 'discord.js';
import { findPosts, rememberAnswer, resumeEdits } from '../../play/posts/index.ts';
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
  for (const { messageId, isOriginal, view } of respond.published) {
    const writtenIn = view ? words : (poster.tokens.get(messageId)?.words ?? words);
    poster.tokens.set(messageId, { ...tokenTo(isOriginal ? '@original' : messageId), words: writtenIn });
    const place = { ...call.place, messageId };
    if (interaction.isCommand()) rememberAnswer(play, place, wasForgotten ? null : actor.playerId);
    else resumeEdits(play, { messageId });
    if (view?.about) rememberSubject(poster, words, place, view.about, view.content);
  }
  // A share from the table has no interaction of its own.
  if (play.table && actor.guildId !== null && respond.hasToken && !reachesChannel(poster, call.place))
    poster.tokens.set(playerKey(call.channelId, actor.playerId), tokenTo('@original'));
}
