import { showCases } from '../../src/discord/daily/season/moderation.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { describe, subcommand } from '../options.ts';
import { dateOption, readDate, suggestDates } from '../period-options.ts';

export const fairPlayCommand: Subcommand = {
  definition: subcommand('fair-play', describe('command.admin.fairPlay'))
    .addUserOption((option) => option.setName('player').setDescription(describe('command.admin.fairPlay.player')))
    .addStringOption(dateOption(describe('command.admin.fairPlay.date'))),

  run: (call, { options }) =>
    showCases(call, { playerId: options.getUser('player')?.id, day: readDate(call, options) ?? undefined }),

  suggest: suggestDates,
};
