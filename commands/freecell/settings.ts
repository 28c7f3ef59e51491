import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { changeSettings } from '../../src/discord/player/settings.ts';
import { SETTINGS } from '../../src/play/player/index.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { languageOption } from '../language-option.ts';
import { describe, subcommand } from '../options.ts';

const definition = subcommand('settings', describe('command.settings'));
for (const { option } of SETTINGS) {
  if (!option) continue;
  const description = ENGLISH.tell({ code: option.description, values: {} });
  definition.addBooleanOption((builder) => builder.setName(option.name).setDescription(description));
}
definition.addBooleanOption((option) =>
  option.setName('reminder').setDescription(describe('command.settings.reminder')),
);
definition.addStringOption(languageOption(describe('command.settings.language')));

export const settingsCommand: Subcommand = {
  definition,

  run(call, { options }) {
    const given = SETTINGS.map(({ name, option }) => [name, option ? options.getBoolean(option.name) : null]).filter(
      ([, on]) => on !== null,
    );
    const language = options.getString('language') ?? undefined;
    const reminder = options.getBoolean('reminder') ?? undefined;
    return changeSettings(call, { change: Object.fromEntries(given), language, reminder });
  },
};
