import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { describe, subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export const offCommand: Subcommand = {
  definition: subcommand('off', describe('command.admin.off')),
  async run({ perform, respond, words }, interaction) {
    const wasOn = await perform({ do: 'stopPosting', guildId: serverOf(interaction).id });
    return respond.reply({ content: words.say(wasOn ? 'admin.turnedOff' : 'admin.notPosting') });
  },
};
