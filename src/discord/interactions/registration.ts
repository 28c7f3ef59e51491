import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationFlags,
  ApplicationIntegrationType,
  type Client,
  RESTJSONErrorCodes as Code,
  EntryPointCommandHandlerType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
  UserFlags,
} from 'discord.js';
import type { Logger } from 'pino';
import { commandTexts, ENGLISH, languageOf, languages } from '../../words/languages.ts';
import { isApiError } from '../connection/rest.ts';
import type { Command } from './call.ts';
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

type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** The fields that we set. Discord adds others, and leaves out those that are false or empty. */
const OWN_FIELDS = [
  ...['name', 'description', 'name_localizations', 'description_localizations', 'type', 'options'],
  ...['default_member_permissions', 'contexts', 'integration_types', 'required', 'choices', 'value', 'autocomplete'],
  ...['channel_types', 'min_value', 'max_value', 'min_length', 'max_length'],
];

function isUnset(value: unknown): boolean {
  return (
    value == null || value === false || value === '' || (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

function ownFields(node: object, names = OWN_FIELDS): object {
  const fields = Object.entries(node).filter(([name, value]) => names.includes(name) && !isUnset(value));
  const isNested = (name: string) => name === 'options' || name === 'choices';
  return Object.fromEntries(
    fields.map(([name, value]) => [name, isNested(name) ? value.map((child: object) => ownFields(child)) : value]),
  );
}

const isEntryPoint = ({ type }: APIApplicationCommand) => type === ApplicationCommandType.PrimaryEntryPoint;

function isListed(definitions: readonly Definition[], listed: readonly APIApplicationCommand[]): boolean {
  const comparable = (commands: readonly { name: string }[]) =>
    commands.toSorted((a, b) => a.name.localeCompare(b.name)).map((command) => ownFields(command));
  return isDeepStrictEqual(comparable(definitions), comparable(listed.filter((command) => !isEntryPoint(command))));
}

/** The names of slash commands stay English, so that the docs and help hold for everyone. A menu has only a name to show. */
function definitionsOf(commands: readonly Command[]): Definition[] {
  const translations = readTranslations();
  return commands.map((command) => {
    if ('run' in command)
      return { ...command.definition.toJSON(), name_localizations: translations.get(command.definition.name) };
    const options = command.subcommands.map(({ definition }) => definition.toJSON());
    return translate({ ...command.definition.toJSON(), options }, translations);
  });
}

function forServersOnly(definition: Definition): Definition {
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

async function listCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const listed = await rest.get(Routes.applicationCommands(applicationId), { query });
  return Array.isArray(listed) ? listed : [];
}

/** Whether Discord has these commands just as this release would register them. It only reads. */
export async function areRegistered(rest: REST, applicationId: string, commands: readonly Command[]): Promise<boolean> {
  const listed = await listCommands(rest, applicationId);
  const definitions = definitionsOf(commands);
  return isListed(definitions, listed) || isListed(definitions.map(forServersOnly), listed);
}

/** Compares with what Discord has, not with what was last sent, so commands changed elsewhere are put right. */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  log: Logger,
  rest: REST,
  hasActivity: boolean,
): Promise<void> {
  const application = (await rest.get(Routes.currentApplication()).catch(() => null)) as APIApplication | null;
  const listed = await listCommands(rest, client.application.id).catch((error: unknown) => {
    if ((application?.flags ?? 0) & ApplicationFlags.Embedded) throw error;
    return [];
  });
  // Where Discord answers the Entry Point itself, the bot cannot give a link to those whom Discord turns away.
  const isUnverified = application !== null && !((application.bot?.public_flags ?? 0) & UserFlags.VerifiedBot);
  const handler = hasActivity && isUnverified ? EntryPointCommandHandlerType.AppHandler : undefined;
  const isHandlerRight = !handler || listed.filter(isEntryPoint).every((command) => command.handler === handler);
  // Turning Activities on makes this command, and Discord refuses an update that leaves it out.
  const entryPoints = listed
    .filter(isEntryPoint)
    .map(
      (command) =>
        ownFields({ ...command, handler: handler ?? command.handler }, [
          ...OWN_FIELDS,
          'handler',
          'nsfw',
        ]) as Definition,
    );
  const definitions = definitionsOf(commands);
  const put = async (adapt: (definition: Definition) => Definition) => {
    if (isHandlerRight && isListed(definitions.map(adapt), listed)) return;
    const body = [...definitions, ...entryPoints].map(adapt);
    await rest.put(Routes.applicationCommands(client.application.id), { body });
    log.info('Registered the slash commands');
  };
  const installTypes = application?.integration_types_config;
  try {
    if (!installTypes || ApplicationIntegrationType.UserInstall in installTypes) return await put((same) => same);
  } catch (error) {
    if (!isApiError(error, Code.InvalidFormBodyOrContentType)) throw error;
  }
  await put(forServersOnly);
  log.warn(
    'Commands work only where the bot is installed. Turn on User Install in the developer portal to change that',
  );
}
