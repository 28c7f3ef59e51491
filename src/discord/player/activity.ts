import {
  type APIActivityInstance,
  type APIUser,
  type Client,
  DiscordAPIError,
  REST,
  RESTEvents,
  type RESTPostOAuth2AccessTokenResult,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Actor } from '../../play/core/index.ts';
import type { SignInResult } from '../../play/player/index.ts';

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

/** How long a code's token is kept for another try, and how long a spent code is known as such. */
const KEPT_MS = 10 * 60_000;
const CODES_KEPT = 10_000;
/** Three requests fit into the time that the page waits. */
const ANSWER_WITHIN_MS = 8000;

/** How far a sign-in has come. A code works once, so another try goes on from its token. */
interface Progress {
  accessToken?: string;
  user?: APIUser;
  /** Discord limits `/users/@me` for each token, and the other two routes for the whole application. */
  readonly ownLimit: Limit;
}

interface Limit {
  endsAt: number;
}

class Delayed extends Error {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super('Discord cannot answer now');
    this.waitMs = waitMs;
  }
}

function actorOf(client: Client, user: APIUser, { location }: APIActivityInstance): Actor {
  const server = client.guilds.cache.get(location.guild_id ?? '');
  return {
    playerId: user.id,
    guildId: server?.id ?? null,
    venueId: location.guild_id ?? location.channel_id,
    name: user.global_name ?? user.username,
    locale: user.locale,
    serverLocale: server?.preferredLocale,
  };
}

/** Asks Discord who a page's code belongs to, and where their instance is: nothing that the page says is believed. */
export function activitySignIns(client: Client, secret: string, now: () => number, log: Logger) {
  const byCode = new LRUCache<string, Progress | 'spent'>({
    max: CODES_KEPT,
    ttl: KEPT_MS,
    ttlResolution: 0,
    ttlAutopurge: true,
    perf: { now },
  });
  const tokenLimit: Limit = { endsAt: 0 };
  const instanceLimit: Limit = { endsAt: 0 };

  /** Rejects with `DiscordAPIError` for a refusal, and with `Delayed` for what may pass. */
  async function ask<Answer>(limit: Limit, request: (rest: REST) => Promise<unknown>): Promise<Answer> {
    if (limit.endsAt > now()) throw new Delayed(limit.endsAt - now());
    // One of its own: after a 401 discord.js forgets the bot's token, and a limit here must hold up nothing else.
    const rest = new REST({
      ...{ api: client.rest.options.api, retries: 0, hashSweepInterval: 0, handlerSweepInterval: 0 },
      ...{ timeout: ANSWER_WITHIN_MS, rejectOnRateLimit: () => true },
    }).setToken(client.token ?? '');
    let waitMs = 0;
    rest.on(RESTEvents.Response, (_, { headers }) => {
      waitMs = Number(headers.get('retry-after') ?? headers.get('x-ratelimit-reset-after')) * 1000 || 0;
    });
    try {
      return (await request(rest)) as Answer;
    } catch (error) {
      if (error instanceof DiscordAPIError) throw error;
      limit.endsAt = Math.max(limit.endsAt, now() + waitMs);
      log.warn(`Discord could not check a sign-in to the Activity, which will be tried again: ${error}`);
      throw new Delayed(waitMs);
    }
  }

  async function carryOn(progress: Progress, code: string, instanceId: string): Promise<SignInResult> {
    if (!client.isReady()) throw new Delayed(0);
    const clientId = client.application.id;
    progress.accessToken ??= (
      await ask<RESTPostOAuth2AccessTokenResult>(tokenLimit, (rest) => exchangeCode(rest, clientId, secret, code))
    ).access_token;
    const { accessToken, ownLimit } = progress;
    const asUser = { auth: false, headers: { Authorization: `Bearer ${accessToken}` } };
    progress.user ??= await ask<APIUser>(ownLimit, (rest) => rest.get(Routes.user(), asUser));
    const route = Routes.applicationActivityInstance(clientId, instanceId);
    const instance = await ask<APIActivityInstance>(instanceLimit, (rest) => rest.get(route));
    if (!instance.users.includes(progress.user.id)) return { is: 'refused' };
    return { is: 'accepted', actor: actorOf(client, progress.user, instance), accessToken };
  }

  return async (code: string, instanceId: string): Promise<SignInResult> => {
    const progress = byCode.get(code) ?? { ownLimit: { endsAt: 0 } };
    if (progress === 'spent') return { is: 'spent' };
    byCode.set(code, 'spent');
    try {
      return await carryOn(progress, code, instanceId);
    } catch (error) {
      const keepsCode = progress.accessToken !== undefined;
      if (!keepsCode) byCode.delete(code);
      if (error instanceof Delayed) {
        if (keepsCode) byCode.set(code, progress, { ttl: error.waitMs + KEPT_MS });
        return { is: 'delayed', waitMs: error.waitMs, keepsCode };
      }
      if (!(error instanceof DiscordAPIError)) throw error;
      if (error.code === 'invalid_client')
        log.error('Discord refuses DISCORD_CLIENT_SECRET, so nobody can open the Activity');
      return { is: 'refused' };
    }
  };
}
