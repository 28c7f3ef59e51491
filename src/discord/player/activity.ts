import {
  type APIActivityInstance,
  type APIUser,
  type Client,
  DiscordAPIError,
  REST,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from 'discord.js';
import type { Actor } from '../../play/core/index.ts';

async function exchangeCode(rest: REST, clientId: string, secret: string, code: string) {
  const form = { client_id: clientId, client_secret: secret, grant_type: 'authorization_code', code };
  return (await rest.post(Routes.oauth2TokenExchange(), {
    ...{ auth: false, passThroughBody: true, body: new URLSearchParams(form).toString() },
    headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
  })) as RESTPostOAuth2AccessTokenResult;
}

/** OAuth2 judges the client before the code, so a made-up code tests the secret and grants nothing. */
export async function isClientSecret(rest: REST, clientId: string, secret: string): Promise<boolean> {
  try {
    await exchangeCode(rest, clientId, secret, 'none');
    return true;
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    return error.code !== 'invalid_client';
  }
}

/**
 * Asks Discord who a page's code belongs to, and where their instance is: nothing that the page says is believed.
 * Null where Discord does not know the code or the instance, or the user is not in it.
 */
export async function findParticipant(
  client: Client<true>,
  secret: string,
  { code, instanceId }: { code: string; instanceId: string },
  onBadSecret: () => void,
): Promise<{ actor: Actor; accessToken: string } | null> {
  // One of its own: after a 401 discord.js forgets the bot's token, and a limit here must hold up nothing else.
  const rest = new REST({
    ...{ api: client.rest.options.api, retries: 0, hashSweepInterval: 0, handlerSweepInterval: 0 },
    rejectOnRateLimit: () => true,
  }).setToken(client.token);
  const clientId = client.application.id;
  try {
    const { access_token: accessToken } = await exchangeCode(rest, clientId, secret, code);
    const [user, { users, location }] = (await Promise.all([
      rest.get(Routes.user(), { auth: false, headers: { Authorization: `Bearer ${accessToken}` } }),
      rest.get(Routes.applicationActivityInstance(clientId, instanceId)),
    ])) as [APIUser, APIActivityInstance];
    if (!users.includes(user.id)) return null;
    const server = client.guilds.cache.get(location.guild_id ?? '');
    const actor = {
      playerId: user.id,
      guildId: server?.id ?? null,
      venueId: location.guild_id ?? location.channel_id,
      name: user.global_name ?? user.username,
      locale: user.locale,
      serverLocale: server?.preferredLocale,
    };
    return { actor, accessToken };
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (error.code === 'invalid_client') onBadSecret();
    return null;
  }
}
