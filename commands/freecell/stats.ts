import { displayName } from '../../src/discord/interactions/actor.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { statsView } from '../../src/discord/stats/stats.ts';
import { titlesOf } from '../../src/play/daily/index.ts';
import { noteName, preferencesOf } from '../../src/play/player/index.ts';
import { statsOf } from '../../src/play/stats/index.ts';
import { describe, subcommand } from '../options.ts';

export const statsCommand: Subcommand = {
  definition: subcommand('stats', describe('command.stats')).addUserOption((option) =>
    option.setName('player').setDescription(describe('command.stats.player')),
  ),

  run({ play, actor, respond, words }, { options }) {
    const user = options.getUser('player');
    const playerId = user?.id ?? actor.playerId;
    const name = user ? displayName(user, options.getMember('player')) : actor.name;
    noteName(play, actor.venueId, playerId, name);
    const titles = titlesOf(play, playerId, actor.guildId);
    return respond.reply(
      statsView(playerId, statsOf(play, playerId), preferencesOf(play, actor.playerId), words, name, titles),
    );
  },
};
