import { type ChatInputCommandInteraction, PermissionFlagsBits, type Role } from 'discord.js';
import type { Subcommand } from '../../src/discord/call.ts';
import { obstacleToGiving } from '../../src/discord/posting/role-access.ts';
import { championLines } from '../../src/discord/views/champion.ts';
import { lines } from '../../src/discord/views/words.ts';
import { Refusal, refusal } from '../../src/play/refusal.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';
import { serverOf } from './server.ts';
import { waitBriefly } from './status.ts';

const SPANS = ['day', 'week', 'month'] as const;

/** Otherwise a manager could win, through the bot, a role that they may not grant. */
function refuseUnlessGrantable({ member, guild }: ChatInputCommandInteraction<'cached'>, role: Role): void {
  if (member.id === guild.ownerId) return;
  if (!member.permissions.has(PermissionFlagsBits.ManageRoles)) throw refusal('refusal.adminCannotManageRoles');
  if (member.roles.highest.comparePositionTo(role) <= 0)
    throw refusal('refusal.adminRoleTooLow', { role: `<@&${role.id}>` });
}

export const championCommand: Subcommand = {
  definition: subcommand('champion', describe('command.admin.champion'))
    .addRoleOption((option) => option.setName('role').setDescription(describe('command.admin.champion.role')))
    .addStringOption(
      choiceOption('period', describe('command.admin.champion.period'), {
        day: describe('command.choice.day'),
        week: describe('command.choice.week'),
        month: describe('command.choice.month'),
      }),
    ),

  async run(call, interaction) {
    const guild = serverOf(interaction);
    if (!interaction.inCachedGuild()) throw refusal('refusal.serverUnavailable');
    const role = interaction.options.getRole('role');
    const span = readChoice(interaction.options, 'period', SPANS);
    if (role) {
      const obstacle = obstacleToGiving(role);
      if (obstacle) throw new Refusal(obstacle);
      refuseUnlessGrantable(interaction, role);
    }
    await call.perform({
      do: 'championRole',
      guildId: guild.id,
      role: role && { roleId: role.id, span: span ?? 'week' },
    });
    await waitBriefly(call.poster.passRole(guild.id));
    return call.respond.reply({ content: lines(!role && call.words.say('champion.off'), championLines(call, guild)) });
  },
};
