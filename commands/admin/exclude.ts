import { exclusionText, withHiddenPlayers } from '../../src/discord/daily/admin-view.ts';
import { moveRoleNow } from '../../src/discord/daily/season/roles.ts';
import { displayName } from '../../src/discord/interactions/actor.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { refusal } from '../../src/play/core/index.ts';
import { hiddenPlayers } from '../../src/play/player/index.ts';
import { describe, subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export const excludeCommand: Subcommand = {
  definition: subcommand('exclude', describe('command.admin.exclude'))
    .addUserOption((option) => option.setName('player').setDescription(describe('command.admin.exclude.player')))
    .addBooleanOption((option) => option.setName('hidden').setDescription(describe('command.admin.exclude.hidden'))),

  async run({ play, poster, perform, respond, words }, interaction) {
    const { options } = interaction;
    const guildId = serverOf(interaction).id;
    const user = options.getUser('player');
    const hidden = options.getBoolean('hidden') ?? undefined;
    const answer = (text: string) => respond.reply(withHiddenPlayers(text, hiddenPlayers(play, guildId), words));
    if (!user && hidden !== undefined) throw refusal('refusal.excludeWhom');
    if (!user) return answer('');
    if (user.bot) throw refusal('refusal.excludeBot');
    const player = { playerId: user.id, name: displayName(user, options.getMember('player')) };
    const exclusion = await perform({ do: 'hide', guildId, player, hidden });
    void moveRoleNow(poster, guildId);
    return answer(exclusionText(player, exclusion, words));
  },
};
