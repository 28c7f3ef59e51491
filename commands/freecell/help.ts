import { helpView } from '../../src/discord/help/guide.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { currentRuleset } from '../../src/play/game/index.ts';
import { describe, subcommand } from '../options.ts';

export const helpCommand: Subcommand = {
  definition: subcommand('help', describe('command.help')),
  run: (call) => call.respond.reply(helpView(call, 'rules', currentRuleset(call.play, call.actor))),
};
