import { ApplicationIntegrationType, type Interaction, type User } from 'discord.js';
import type { Actor } from '../../play/core/index.ts';
import { tidyName } from '../../play/player/index.ts';

/** A member is a plain object where the bot is not in the server. */
type Member = { readonly nickname: string | null } | { readonly nick?: string | null };

/** The name that others there see, passing over any that looks blank. */
export function displayName(user: User, member: Member | null): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return tidyName(nickname) ?? tidyName(user.globalName) ?? user.username;
}

export function actorOf(interaction: Interaction): Actor {
  const { user, guildId, channelId, guild, locale, guildLocale, authorizingIntegrationOwners: owners } = interaction;
  const installed = guild !== null || owners?.[ApplicationIntegrationType.GuildInstall] === guildId;
  return {
    playerId: user.id,
    guildId: installed ? guildId : null,
    venueId: guildId ?? channelId ?? user.id,
    name: displayName(user, interaction.member),
    locale,
    serverLocale: guildLocale,
  };
}
