import { type Interaction, InteractionContextType, Routes } from 'discord.js';
import {
  markPosts,
  type PostPlace,
  rememberAnswer,
  rememberPost,
  retryDeletion,
  type Subject,
} from '../../play/posts/index.ts';
import type { Call } from './call.ts';

/** A private thread that the bot is not in never reaches the cache, so only the interaction tells that it is shut. */
function isShutOut({ guild, channelId, appPermissions }: Interaction): boolean {
  return guild !== null && !guild.channels.cache.has(channelId ?? '') && !appPermissions.has('ViewChannel');
}

function rememberSubject({ play, poster, publicWords }: Call, place: PostPlace, subject: Subject, text?: string): void {
  const kind = poster.kinds.get(subject.kind);
  if (!kind) throw new Error(`No feature draws posts of kind ${subject.kind}`);
  (kind.remember ?? rememberPost)(play, place, subject);
  if (kind.isOnlyEmptied) return;
  const post = { ...place, detail: null, ...subject, isStale: false };
  const current = kind.text?.(poster, post, publicWords) ?? kind.draw(poster, post, publicWords).content;
  // While it was on its way, a change had no post to mark.
  if (current !== text) markPosts(play, { messageId: place.messageId, kind: subject.kind });
}

/**
 * Notes where the public answers to an interaction are, to keep them up to date and to take names off them.
 * `wasForgotten` says that its user was, while it was in hand.
 */
export function rememberPublicAnswers(call: Call, interaction: Interaction, wasForgotten: boolean): void {
  const { play, poster, actor, channelId, respond, publicWords: words } = call;
  const { applicationId, token, context, createdTimestamp: issuedAt } = interaction;
  const inChannel = actor.guildId !== null || context === InteractionContextType.BotDM;
  for (const { messageId, isOriginal, about, content } of respond.published) {
    const route = Routes.webhookMessage(applicationId, token, isOriginal ? '@original' : messageId);
    poster.tokens.set(messageId, { route, issuedAt, words });
    const place = { venueId: actor.venueId, channelId, messageId, inChannel };
    if (interaction.isCommand()) {
      const asker = wasForgotten ? null : actor.playerId;
      rememberAnswer(play, { ...place, inChannel: inChannel && !isShutOut(interaction) }, asker);
    } else retryDeletion(play, messageId);
    if (about) rememberSubject(call, place, about, content);
  }
}
