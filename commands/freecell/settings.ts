import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { changeSettings } from '../../src/discord/player/settings.ts';
import { SETTINGS } from '../../src/discord/player/settings-view.ts';
import { languageOption } from '../language-option.ts';
import { describe, subcommand } from '../options.ts';

const definition = subcommand('settings', describe('command.settings'));
for (const { option, effect } of SETTINGS) {
  definition.addBooleanOption((builder) => builder.setName(option).setDescription(effect));
}
definition.addBooleanOption((option) =>
  option.setName('reminder').setDescription(describe('command.settings.reminder')),
);
definition.addStringOption(languageOption(describe('command.settings.language')));

export const settingsCommand: Subcommand = {
  definition,

  run(call, { options }) {
    const given = SETTINGS.map(({ name, option }) => [name, options.getBoolean(option)]).filter(
      ([, on]) => on !== null,
    );
    const language = options.getString('language') ?? undefined;
    const reminder = options.getBoolean('reminder') ?? undefined;
    return changeSettings(call, { change: Object.fromEntries(given), language, reminder });
  },
};
