import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import type { Command } from '../../src/discord/call.ts';
import { Refusal } from '../../src/play/refusal.ts';
import { dailyCommand } from './daily.ts';
import { excludeCommand } from './exclude.ts';
import { offCommand } from './off.ts';
import { serverOf } from './server.ts';
import { statusCommand } from './status.ts';

export const admin: Command = {
  definition: new SlashCommandBuilder()
    .setName('freecell-admin')
    .setDescription("Set up this server's daily FreeCell post")
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  subcommands: [dailyCommand, offCommand, statusCommand, excludeCommand],

  // A server can open any command to everyone, so the default permission is not enough.
  guard(interaction) {
    if (interaction.inGuild() && !interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild))
      throw new Refusal('You need the Manage Server permission to use /freecell-admin.');
    serverOf(interaction);
  },
};
