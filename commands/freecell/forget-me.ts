import type { Subcommand } from '../../src/discord/call.ts';
import { forgetView } from '../../src/discord/views/account.ts';
import { describe, subcommand } from '../options.ts';

export const forgetMeCommand: Subcommand = {
  definition: subcommand('forget-me', describe('command.forgetMe')),
  run: ({ actor, respond, words }) => respond.reply(forgetView(actor.playerId, words)),
};
