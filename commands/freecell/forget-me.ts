import type { Subcommand } from '../../src/discord/call.ts';
import { forgetView } from '../../src/discord/views/account.ts';
import { subcommand } from '../options.ts';

export const forgetMeCommand: Subcommand = {
  definition: subcommand('forget-me', 'Delete everything that FreeCell has stored about you'),
  run: ({ actor, respond }) => respond.reply(forgetView(actor.playerId)),
};
