import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { mayModerate } from '../../src/discord/daily/season/moderation.ts';
import type { Command } from '../../src/discord/interactions/call.ts';
import { refusal } from '../../src/play/core/index.ts';
import { describe } from '../options.ts';
import { championCommand } from './champion.ts';
import { dailyCommand } from './daily.ts';
import { excludeCommand } from './exclude.ts';
import { fairPlayCommand } from './fair-play.ts';
import { languageCommand } from './language.ts';
import { offCommand } from './off.ts';
import { resultsCommand } from './results.ts';
import { serverOf } from './server.ts';
import { statusCommand } from './status.ts';

const FOR_MODERATORS = [excludeCommand, fairPlayCommand].map(({ definition }) => definition.name);

export const admin: Command = {
  definition: new SlashCommandBuilder()
    .setName('freecell-admin')
    .setDescription(describe('command.admin'))
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  subcommands: [
    dailyCommand,
    offCommand,
    statusCommand,
    excludeCommand,
    languageCommand,
    championCommand,
    fairPlayCommand,
    resultsCommand,
  ],

  // A server can open any command to everyone, so the default permission is not enough.
  guard(interaction) {
    const { memberPermissions: held, options } = interaction;
    if (held && FOR_MODERATORS.includes(options.getSubcommand())) {
      if (!mayModerate(held)) throw refusal('refusal.needsModerator');
    } else if (held && !held.has(PermissionFlagsBits.ManageGuild)) throw refusal('refusal.needsManageServer');
    serverOf(interaction);
  },
};
