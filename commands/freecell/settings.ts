import type { Subcommand } from '../../src/discord/call.ts';
import { SETTINGS, settingsView } from '../../src/discord/views/account.ts';
import { changePreferences } from '../../src/play/account.ts';
import { subcommand } from '../options.ts';

const definition = subcommand('settings', 'Colours, a text board, and what a press does');
for (const { option, effect } of SETTINGS) {
  definition.addBooleanOption((builder) => builder.setName(option).setDescription(effect));
}

export const settingsCommand: Subcommand = {
  definition,

  run({ play, actor: { playerId }, respond }, { options }) {
    const given = SETTINGS.map(({ name, option }) => [name, options.getBoolean(option)]).filter(
      ([, on]) => on !== null,
    );
    return respond.reply(settingsView(playerId, changePreferences(play, playerId, Object.fromEntries(given))));
  },
};
