import {
  type APIApplication,
  ApplicationIntegrationType,
  type Client,
  RESTJSONErrorCodes as Code,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { isApiError } from './api-error.ts';
import type { Command } from './call.ts';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** The fields that we set. Discord adds others, and leaves out those that are false or empty. */
const OWN_FIELDS = [
  ...['name', 'description', 'type', 'default_member_permissions', 'contexts', 'integration_types', 'options'],
  ...[
    'required',
    'choices',
    'value',
    'autocomplete',
    'channel_types',
    'min_value',
    'max_value',
    'min_length',
    'max_length',
  ],
];

function fingerprint(definitions: readonly Definition[]): string {
  const isUnset = (value: unknown) => value === null || value === false || (Array.isArray(value) && value.length === 0);
  const sorted = definitions.toSorted((a, b) => a.name.localeCompare(b.name));
  return JSON.stringify(JSON.parse(JSON.stringify(sorted, OWN_FIELDS)), (_, value) =>
    isUnset(value) ? undefined : value,
  );
}

function definitionOf({ definition, subcommands }: Command): Definition {
  return { ...definition.toJSON(), options: subcommands.map((subcommand) => subcommand.definition.toJSON()) };
}

function forServersOnly(definition: Definition): Definition {
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

/** True unless Discord says otherwise. */
async function mayInstallForUsers({ rest }: Client): Promise<boolean> {
  const application = (await rest.get(Routes.currentApplication()).catch(() => null)) as APIApplication | null;
  const types = application?.integration_types_config;
  return !types || ApplicationIntegrationType.UserInstall in types;
}

/** Compares with what Discord has, not with what was last sent, so commands changed elsewhere are put right. */
export async function registerCommands(client: Client<true>, commands: readonly Command[], log: Logger): Promise<void> {
  const route = Routes.applicationCommands(client.application.id);
  const [listed, forUsers] = await Promise.all([client.rest.get(route).catch(() => []), mayInstallForUsers(client)]);
  const registered = fingerprint(Array.isArray(listed) ? listed : []);
  const put = async (body: Definition[]) => {
    if (fingerprint(body) === registered) return;
    await client.rest.put(route, { body });
    log.info('Registered the slash commands');
  };
  const definitions = commands.map(definitionOf);
  try {
    if (forUsers) return await put(definitions);
  } catch (error) {
    if (!isApiError(error, Code.InvalidFormBodyOrContentType)) throw error;
  }
  await put(definitions.map(forServersOnly));
  log.warn(
    'Commands work only where the bot is installed. Turn on User Install in the developer portal to change that',
  );
}
