import { playTyped, suggestTyped } from '../../src/discord/game/boxes.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { describe, subcommand } from '../options.ts';

export const moveCommand: Subcommand = {
  definition: subcommand('move', describe('command.move')).addStringOption((option) =>
    option.setName('moves').setDescription(describe('command.move.moves')).setRequired(true).setAutocomplete(true),
  ),

  run: (call, { options }) => playTyped(call, options.getString('moves', true)),
  suggest: suggestTyped,
};
