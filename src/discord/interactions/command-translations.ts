import { Locale, type LocalizationMap } from 'discord.js';
import { commandTexts, ENGLISH, languageOf, languages } from '../../words/languages.ts';
import { MAX_CHOICE_LENGTH } from './view.ts';

/** A command, a subcommand or an option. */
interface Described {
  readonly description: string;
  readonly options?: readonly Described[];
  readonly choices?: readonly { readonly name: string }[];
}

type Translations = ReadonlyMap<string, LocalizationMap>;

/** By English text, which is all that a command's definition holds. */
function readTranslations(): Translations {
  const english = commandTexts(ENGLISH.language);
  const translations = new Map<string, LocalizationMap>();
  for (const language of languages().filter((language) => language !== ENGLISH.language)) {
    const locales = Object.values(Locale).filter((locale) => languageOf(locale) === language);
    for (const [code, text] of commandTexts(language)) {
      const original = english.get(code);
      // Discord would refuse every command for one text that does not fit.
      if (!original || !text || text === original || [...text].length > MAX_CHOICE_LENGTH) continue;
      const added = Object.fromEntries(locales.map((locale) => [locale, text]));
      translations.set(original, { ...added, ...translations.get(original) });
    }
  }
  return translations;
}

function translate<Node extends Described>(node: Node, translations: Translations): Node {
  return {
    ...node,
    description_localizations: translations.get(node.description),
    options: node.options?.map((option) => translate(option, translations)),
    choices: node.choices?.map((choice) => ({ ...choice, name_localizations: translations.get(choice.name) })),
  };
}

/** Descriptions and choices in every language. Names stay English, so that the docs and help hold for everyone. */
export function withTranslations<Definition extends Described>(definitions: readonly Definition[]): Definition[] {
  const translations = readTranslations();
  return definitions.map((definition) => translate(definition, translations));
}
