import type { Subcommand } from '../../src/discord/call.ts';
import { helpView } from '../../src/discord/views/help.ts';
import { currentRuleset } from '../../src/play/current-ruleset.ts';
import { describe, subcommand } from '../options.ts';

export const helpCommand: Subcommand = {
  definition: subcommand('help', describe('command.help')),
  run: (call) => call.respond.reply(helpView(call, 'rules', currentRuleset(call.play, call.actor))),
};
