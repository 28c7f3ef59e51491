import { Client, Events, GatewayIntentBits, Options } from 'discord.js';
import type { Logger } from 'pino';

/** Interactions bring all that they need, so only servers, channels, roles and the bot itself are cached. */
export function createClient(apiUrl: string | undefined): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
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
