import { Client, GatewayIntentBits, Options } from 'discord.js';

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
