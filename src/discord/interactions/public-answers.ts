import { type Interaction, InteractionContextType, Routes } from 'discord.js';
import { rememberAnswer, retryDeletion } from '../../play/posts/index.ts';
import { rememberSubject } from '../posts/poster.ts';
import type { Call } from './call.ts';

/** A private thread that the bot is not in never reaches the cache, so only the interaction tells that it is shut. */
function isShutOut({ guild, channelId, appPermissions }: Interaction): boolean {
  return guild !== null && !guild.channels.cache.has(channelId ?? '') && !appPermissions.has('ViewChannel');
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
    if (about) rememberSubject(poster, words, place, about, content);
  }
}
