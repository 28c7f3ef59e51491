import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { AUTO, serverWords } from '../../src/play/player/index.ts';
import { languageName } from '../../src/words/languages.ts';
import { languageOption } from '../language-option.ts';
import { describe, subcommand } from '../options.ts';
import { serverOf } from './server.ts';

export const languageCommand: Subcommand = {
  definition: subcommand('language', describe('command.admin.language')).addStringOption(
    languageOption(describe('command.admin.language.language')).setRequired(true),
  ),
  async run({ play, perform, respond, words }, interaction) {
    const { id, preferredLocale } = serverOf(interaction);
    const language = interaction.options.getString('language', true);
    await perform({ do: 'serverLanguage', guildId: id, language });
    const name = languageName(serverWords(play, id, preferredLocale).language);
    return respond.reply({
      content: words.say(language === AUTO ? 'admin.languageAuto' : 'admin.languageSet', { name }),
    });
  },
};
