import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Actor } from '../driver/actor.ts';
import { userPayload } from '../model/payloads.ts';
import type { ActivityView, RpcAnswer } from '../page/protocol.ts';
import { PROXY_PATH } from './activity-proxy.ts';

// Discord's side of the Embedded App SDK, after that package's schemas. The page only carries the messages.

const INVALID_PAYLOAD = 4000;
const INVALID_COMMAND = 4002;
const INVALID_PERMISSIONS = 4006;
const INVALID_CLIENT_ID = 4007;
const INVALID_TOKEN = 4009;

const clientArgs = z.object({ client_id: z.string() });
const authorizeArgs = clientArgs.extend({ scope: z.array(z.string()) });
const authenticateArgs = z.object({ access_token: z.string() });
const shareArgs = z.object({ message: z.string().max(1000) });
const BEFORE_AUTHENTICATION = ['HANDSHAKE', 'AUTHORIZE', 'AUTHENTICATE'];

const authenticated = new WeakSet<Actor>();

const refuse = (code: number, message: string): RpcAnswer => ({ evt: 'ERROR', data: { code, message } });
const answer = (data: object): RpcAnswer => ({ evt: null, data });

export function activityView({ world, user, channel }: Actor): ActivityView | undefined {
  if (!world.activities) return undefined;
  const instance = world.instances.in(channel);
  const participants = [...(instance?.users ?? [])].map((each) => ({ ...userPayload(each), bot: false, flags: 0 }));
  if (!instance?.users.has(user)) return { participants };
  const query = new URLSearchParams({
    frame_id: `${instance.launchId}-${user.id}`,
    instance_id: instance.id,
    launch_id: instance.launchId,
    location_id: instance.locationId,
    channel_id: channel.id,
    ...(channel.server && { guild_id: channel.server.id }),
  });
  return { participants, url: `${PROXY_PATH}?${query}` };
}

function authenticate(actor: Actor, token: string): RpcAnswer {
  const { world, user } = actor;
  const grant = world.grants.find(token);
  if (grant?.user !== user) return refuse(INVALID_TOKEN, 'Invalid access token');
  authenticated.add(actor);
  return answer({
    access_token: token,
    user: { ...userPayload(user), public_flags: 0 },
    scopes: grant.scopes,
    expires: new Date(grant.expiresAt).toISOString(),
    application: { id: world.bot.id, name: world.bot.name, description: '' },
  });
}

function carryOut(actor: Actor, cmd: string, args: unknown): RpcAnswer {
  const { world, user } = actor;
  if (!BEFORE_AUTHENTICATION.includes(cmd)) {
    if (!authenticated.has(actor)) return refuse(INVALID_PERMISSIONS, 'Not authenticated or invalid scope');
  } else if (cmd !== 'AUTHENTICATE' && clientArgs.parse(args).client_id !== world.bot.id) {
    return refuse(INVALID_CLIENT_ID, 'Invalid client id');
  }
  switch (cmd) {
    case 'HANDSHAKE':
      authenticated.delete(actor);
      return {
        evt: 'READY',
        data: { v: 1, config: { api_endpoint: `//${world.host}/api`, environment: 'production' } },
      };
    case 'AUTHORIZE':
      return answer({ code: actor.authorize(authorizeArgs.parse(args).scope).code });
    case 'AUTHENTICATE':
      return authenticate(actor, authenticateArgs.parse(args).access_token);
    case 'USER_SETTINGS_GET_LOCALE':
      return answer({ locale: user.locale ?? Locale.EnglishUS });
    case 'GET_ACTIVITY_INSTANCE_CONNECTED_PARTICIPANTS':
      return answer({ participants: activityView(actor)?.participants });
    case 'SHARE_LINK': {
      const notice = `Discord would now ask where to send this: ${shareArgs.parse(args).message}`;
      return { ...answer({ success: true, didCopyLink: false, didSendMessage: true }), notice };
    }
    case 'SUBSCRIBE':
    case 'UNSUBSCRIBE':
      return answer(z.object({ evt: z.string() }).parse(args));
    default:
      return refuse(INVALID_COMMAND, `Invalid command: ${cmd}`);
  }
}

export function answerRpc(actor: Actor, cmd: string, args: unknown): RpcAnswer {
  try {
    return carryOut(actor, cmd, args);
  } catch (error) {
    if (error instanceof z.ZodError) return refuse(INVALID_PAYLOAD, z.prettifyError(error));
    throw error;
  }
}
