import {
  ApplicationFlags,
  ApplicationIntegrationType,
  RESTJSONErrorCodes as Code,
  UserFlags,
} from 'discord-api-types/v10';
import { mishap, mistake } from '../errors.ts';
import { demand } from '../limits/check.ts';
import { type CommandDefinition, type CommandOption, isEntryPoint, parseCommands } from '../limits/commands.ts';
import { channelPayload, memberPayload, rolePayload, userPayload } from '../model/payloads.ts';
import { may } from '../model/permissions.ts';
import type { Command, World } from '../model/world.ts';
import { serverOf, userOf } from './access.ts';
import type { Gateway } from './gateway.ts';
import { RateLimit } from './rate-limits.ts';
import { type ApiRequest, type Route, route } from './route.ts';

const ENTRY_POINT_REMOVED = 50240;

/** What the bot may ask about itself, its commands and its servers. */
export function applicationRoutes(world: World, gateway: Gateway): Route[] {
  const { bot } = world;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const installTypes = world.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  const creations = new RateLimit(200, 86_400_000, world.now);
  const commandsPath = `/applications/${bot.id}/commands`;

  const commandPayload = (command: Command) => ({
    ...command,
    application_id: bot.id,
    version: command.id,
    default_member_permissions: command.default_member_permissions ?? null,
    dm_permission: command.dm_permission ?? true,
    contexts: command.contexts ?? null,
    integration_types: command.integration_types ?? installTypes,
    nsfw: command.nsfw ?? false,
    options: optionPayloads(command.options),
  });

  function putCommands({ body }: ApiRequest) {
    const definitions = parseCommands(body);
    for (const { name, integration_types } of definitions) {
      demand(world.userInstall || !integration_types?.includes(UserInstall), `/${name}: User Install is not enabled`);
    }
    demand(world.activities || !definitions.some(isEntryPoint), 'an Entry Point command needs Activities');
    if (world.commands.some(isEntryPoint) && !definitions.some(isEntryPoint)) {
      const message = "You cannot remove this app's Entry Point command in a bulk update operation.";
      throw mistake(400, ENTRY_POINT_REMOVED, message);
    }
    const existing = ({ name, type }: CommandDefinition) =>
      world.commands.find((command) => command.name === name && command.type === type);
    if (!creations.take(definitions.filter((definition) => !existing(definition)).length)) {
      const message = 'Max number of daily application command creates has been reached (200)';
      throw mistake(400, Code.MaximumDailyApplicationCommandCreatesReached, message);
    }
    world.commands = definitions.map((command) => ({ ...command, id: existing(command)?.id ?? world.timedId() }));
    return world.commands.map(commandPayload);
  }

  function getCommands({ query }: ApiRequest) {
    const commands = world.commands.map(commandPayload);
    if (query.get('with_localizations') === 'true') return commands;
    return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
  }

  const installSettings = (type: ApplicationIntegrationType) =>
    type === GuildInstall && world.installScopes
      ? { oauth2_install_params: { scopes: world.installScopes, permissions: '0' } }
      : {};

  return [
    route('gateway', 'GET /gateway/bot', () => gateway.describe()),
    route('application', 'GET (?:/oauth2)?/applications/@me', () => ({
      id: bot.id,
      name: bot.name,
      icon: null,
      description: '',
      bot: { ...userPayload(bot), public_flags: world.unverified ? 0 : UserFlags.VerifiedBot },
      bot_public: true,
      bot_require_code_grant: false,
      flags: world.activities ? ApplicationFlags.Embedded : 0,
      redirect_uris: world.activities ? ['https://127.0.0.1'] : [],
      approximate_guild_count: [...world.servers.values()].filter(({ hasBot }) => hasBot).length,
      integration_types_config: Object.fromEntries(installTypes.map((type) => [type, installSettings(type)])),
    })),
    route('get-commands', `GET ${commandsPath}`, getCommands),
    route('put-commands', `PUT ${commandsPath}`, putCommands),
    route('roles', 'GET /guilds/:guild/roles', (request) =>
      serverOf(world, request.params.guild).roles.map(rolePayload),
    ),
    route('guild-channels', 'GET /guilds/:guild/channels', (request) =>
      [...serverOf(world, request.params.guild).channels]
        .filter((channel) => !channel.parent && may(bot, channel, 'ViewChannel'))
        .map(channelPayload),
    ),
    route('member', 'GET /guilds/:guild/members/:user', (request) => {
      const [server, user] = [serverOf(world, request.params.guild), userOf(world, request.params.user)];
      if (!server.members.has(user)) throw mishap(404, Code.UnknownMember, 'Unknown Member');
      return memberPayload(server, user);
    }),
  ];
}

/** Discord gives options back without their false flags and empty lists, which a naive comparison takes for a change. */
function optionPayloads(options: readonly CommandOption[] | undefined): object[] | undefined {
  if (!options?.length) return undefined;
  return options.map((option) => ({
    ...option,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: option.choices?.length ? option.choices : undefined,
    options: optionPayloads(option.options),
  }));
}
