import { Locale, type SlashCommandStringOption } from 'discord.js';
import { MAX_CHOICES } from '../src/discord/interactions/view.ts';
import { AUTO } from '../src/play/player/index.ts';
import { languageName, languageOf, languages } from '../src/words/languages.ts';
import { choiceOption, describe } from './options.ts';

/** Each choice is one of Discord's locales, under the language's own name, so that anyone can find theirs. */
export function languageOption(description: string): SlashCommandStringOption {
  const localeOf = (language: string) => Object.values(Locale).find((locale) => languageOf(locale) === language);
  const named = languages().map((language) => [localeOf(language) ?? language, languageName(language)]);
  const choices = [[AUTO, describe('command.choice.auto')], ...named].slice(0, MAX_CHOICES);
  return choiceOption('language', description, Object.fromEntries(choices));
}
