import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { forgetView } from '../../src/discord/player/forget-view.ts';
import { describe, subcommand } from '../options.ts';

export const forgetMeCommand: Subcommand = {
  definition: subcommand('forget-me', describe('command.forgetMe')),
  run: ({ actor, respond, words }) => respond.reply(forgetView(actor.playerId, words)),
};
