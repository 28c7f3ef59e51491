import { randomUUID } from 'node:crypto';
import { ActivityLocationKind, Locale } from 'discord-api-types/v10';
import { invalidForm, mishap, OAuthRefusal } from '../errors.ts';
import { ACCESS_LIFE_SECONDS } from '../model/activity.ts';
import { userPayload } from '../model/payloads.ts';
import type { World } from '../model/world.ts';
import { type ApiRequest, type Route, route } from './route.ts';

/** How an Activity's server learns who its user is, and where. */
export function activityRoutes(world: World): Route[] {
  const { bot, grants, instances } = world;

  function exchangeCode({ body: form }: ApiRequest) {
    if (!(form instanceof URLSearchParams)) throw invalidForm('the token route takes only a URL-encoded form');
    if (form.get('client_id') !== bot.id || form.get('client_secret') !== world.clientSecret) {
      throw new OAuthRefusal(401, 'invalid_client', false);
    }
    if (form.get('grant_type') !== 'authorization_code') throw new OAuthRefusal(400, 'unsupported_grant_type', true);
    const access = grants.exchange(form.get('code') ?? '');
    if (!access) throw new OAuthRefusal(400, 'invalid_grant', false);
    return {
      token_type: 'Bearer',
      access_token: access.token,
      expires_in: ACCESS_LIFE_SECONDS,
      refresh_token: randomUUID(),
      scope: access.scopes.join(' '),
    };
  }

  function me({ grant }: ApiRequest) {
    if (!grant) return userPayload(bot);
    if (!grant.scopes.includes('identify')) throw mishap(401, 0, '401: Unauthorized');
    return { ...userPayload(grant.user), locale: grant.user.locale ?? Locale.EnglishUS };
  }

  function instance({ params }: ApiRequest) {
    const found = instances.find(params.instance);
    if (!found) throw mishap(404, 0, '404: Not Found');
    const { id, launchId, locationId, channel, users } = found;
    const kind = channel.server ? ActivityLocationKind.GuildChannel : ActivityLocationKind.PrivateChannel;
    return {
      application_id: bot.id,
      instance_id: id,
      launch_id: launchId,
      location: { id: locationId, kind, channel_id: channel.id, guild_id: channel.server?.id },
      users: [...users].map((user) => user.id),
    };
  }

  return [
    route('token', 'POST /oauth2/token', exchangeCode),
    route('me', 'GET /users/@me', me),
    route('instance', `GET /applications/${bot.id}/activity-instances/:instance`, instance),
  ];
}
