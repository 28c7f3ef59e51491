import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  OAuth2Routes,
  Options,
  PermissionFlagsBits,
} from 'discord.js';
import type { Logger } from 'pino';
import { type LoginOptions, pacedLogins } from './logins.ts';

/** A new session lists the bot's servers, but discord.js keeps those that it left while it had none. */
function dropLeftServers(client: Client, { guilds }: GatewayReadyDispatchData, shardId: number): void {
  const listed = new Set(guilds.map(({ id }) => id));
  client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
}

/** Interactions bring all that they need, so only servers, channels, roles and the bot itself are cached. */
export function createClient(apiUrl: string | undefined, logins: LoginOptions): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    ws: pacedLogins(logins),
    allowedMentions: { parse: [] },
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: onlySelf,
      UserManager: onlySelf,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      VoiceStateManager: 0,
    }),
  });
  client.ws.on(GatewayDispatchEvents.Ready, (data, shardId) => dropLeftServers(client, data, shardId));
  return client;
}

/** discord.js tries twice a second while Discord is away, so only the loss and the return are logged. */
export function logConnection(client: Client, log: Logger): void {
  const away = new Set<number>();
  const onReturn = (shard: number) => {
    if (away.delete(shard)) log.info({ shard }, 'Connected to Discord again');
  };
  client.on(Events.ShardReconnecting, (shard) => {
    if (!away.has(shard)) log.info({ shard }, 'The connection to Discord has closed');
    away.add(shard);
  });
  client.on(Events.ShardResume, onReturn).on(Events.ShardReady, onReturn);
  client.on(Events.ShardError, (err, shard) => {
    if (!away.has(shard)) log.warn({ err, shard }, 'The gateway connection failed');
  });
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
}

/** What the daily post cannot do without, by the names that Discord's settings use. */
export const POSTING_PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Attach Files': PermissionFlagsBits.AttachFiles,
} as const;

/** With the channel's history the bot can tell, after a crash, whether a post went out. */
export function inviteUrl(applicationId: string): string {
  const permissions = Object.values(POSTING_PERMISSIONS).reduce(
    (all, one) => all | one,
    PermissionFlagsBits.ReadMessageHistory,
  );
  return `${OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '')}?client_id=${applicationId}&scope=bot%20applications.commands&permissions=${permissions}`;
}
