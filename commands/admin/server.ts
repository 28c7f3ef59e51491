import type { ChatInputCommandInteraction, Guild } from 'discord.js';
import { BotMissing } from '../../src/discord/interactions/refusal.ts';
import { refusal } from '../../src/play/core/index.ts';
import { phrase } from '../../src/rules/phrase.ts';

/** The server that an admin command is about. */
export function serverOf({ guild, guildId }: ChatInputCommandInteraction): Guild {
  if (guildId === null) throw refusal('refusal.adminNeedsServer');
  if (!guild) throw new BotMissing(phrase('refusal.botNotInServer'));
  if (!guild.available) throw refusal('refusal.serverUnavailable');
  return guild;
}
