import type { Subcommand } from '../../src/discord/call.ts';
import { helpView } from '../../src/discord/views/help.ts';
import { subcommand } from '../options.ts';

export const helpCommand: Subcommand = {
  definition: subcommand('help', 'Learn the rules, the buttons and some strategy'),
  run: (call) => call.respond.reply(helpView(call, 'rules')),
};
