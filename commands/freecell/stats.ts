import type { Subcommand } from '../../src/discord/call.ts';
import { statsView } from '../../src/discord/views/stats.ts';
import { preferencesOf } from '../../src/play/account.ts';
import { statsOf } from '../../src/play/stats.ts';
import { subcommand } from '../options.ts';

export const statsCommand: Subcommand = {
  definition: subcommand('stats', 'Wins, stars, crowns and streaks').addUserOption((option) =>
    option.setName('player').setDescription('Whose (yours if left out)'),
  ),

  run({ play, actor, respond }, { options }) {
    const playerId = options.getUser('player')?.id ?? actor.playerId;
    return respond.reply(statsView(playerId, statsOf(play, playerId), preferencesOf(play, actor.playerId)));
  },
};
