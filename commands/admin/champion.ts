import { setUpChampion } from '../../src/discord/daily/season/champion.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { refusal } from '../../src/play/core/index.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';

const SPANS = ['day', 'week', 'month'] as const;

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

  run(call, interaction) {
    if (!interaction.inCachedGuild()) throw refusal('refusal.serverUnavailable');
    const { options } = interaction;
    return setUpChampion(call, options.getRole('role'), readChoice(options, 'period', SPANS));
  },
};
