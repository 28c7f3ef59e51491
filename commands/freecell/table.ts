import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { showTableLink } from '../../src/discord/player/table-link.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';

export const tableCommand: Subcommand = {
  definition: subcommand('table', describe('command.table')).addStringOption(
    choiceOption('game', describe('command.resume.game'), {
      practice: describe('command.choice.practice'),
      daily: describe('command.choice.daily'),
    }),
  ),
  run: (call, { options }) => showTableLink(call, readChoice(options, 'game', ['practice', 'daily'])),
};
