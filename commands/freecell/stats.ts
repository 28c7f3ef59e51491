import { displayName } from '../../src/discord/interactions/actor.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { showStats } from '../../src/discord/stats/stats.ts';
import { describe, subcommand } from '../options.ts';

export const statsCommand: Subcommand = {
  definition: subcommand('stats', describe('command.stats')).addUserOption((option) =>
    option.setName('player').setDescription(describe('command.stats.player')),
  ),

  run(call, { options }) {
    const user = options.getUser('player');
    return user ? showStats(call, user.id, displayName(user, options.getMember('player'))) : showStats(call);
  },
};
