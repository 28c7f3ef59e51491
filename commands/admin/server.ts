import type { ChatInputCommandInteraction, Guild } from 'discord.js';
import { Refusal } from '../../src/play/refusal.ts';

/** The server that an admin command is about. */
export function serverOf({ guild, guildId }: ChatInputCommandInteraction): Guild {
  if (guildId === null) throw new Refusal('/freecell-admin works only in a server.');
  if (!guild) throw new Refusal('The FreeCell bot is not installed in this server. Add it with its invite link first.');
  if (!guild.available) throw new Refusal('Discord has not sent me this server yet. Please try again in a minute.');
  return guild;
}
