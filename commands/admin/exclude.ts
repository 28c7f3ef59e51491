import type { Subcommand } from '../../src/discord/call.ts';
import { exclusionView } from '../../src/discord/views/admin.ts';
import { Refusal } from '../../src/play/refusal.ts';
import { toggleExclusion } from '../../src/play/standings.ts';
import { subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export const excludeCommand: Subcommand = {
  definition: subcommand('exclude', "Hide a player in this server's standings, or restore them").addUserOption(
    (option) => option.setName('player').setDescription('Who').setRequired(true),
  ),

  run({ play, respond }, interaction) {
    const { id, bot } = interaction.options.getUser('player', true);
    if (bot) throw new Refusal('That is a bot, and bots are never in the standings.');
    return respond.reply(exclusionView(id, toggleExclusion(play, serverOf(interaction).id, id)));
  },
};
