import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { parse, snowflake } from '../limits/check.ts';
import { channelPayload } from '../model/payloads.ts';
import { bitsOf } from '../model/permissions.ts';
import type { World } from '../model/world.ts';
import { mishap } from '../refusal.ts';
import { missingPermissions } from './channel-access.ts';
import { type ApiRequest, type Route, route } from './route.ts';

const MANAGES_ROLES = bitsOf(['ManageRoles', 'Administrator']);
const newDm = z.strictObject({ recipient_id: snowflake });

/** What the bot may do to one person: change their roles, and open a conversation. */
export function memberRoutes(world: World): Route[] {
  const { bot } = world;

  function setRole({ params }: ApiRequest, isHeld: boolean): void {
    const server = world.servers.get(params.guild);
    if (!server?.hasBot) throw mishap(404, Code.UnknownGuild, 'Unknown Guild');
    const role = server.roles.find(({ id }) => id === params.role);
    if (!role || role === server.everyone) throw mishap(404, Code.UnknownRole, 'Unknown Role');
    const user = world.users.get(params.user);
    const held = user && server.members.get(user);
    if (!held) throw mishap(404, Code.UnknownMember, 'Unknown Member');
    const own = [server.everyone, ...(server.members.get(bot) ?? [])];
    const mayManage = own.some(({ permissions }) => permissions & MANAGES_ROLES);
    if (!mayManage || role.managed || !server.outranks(bot, role)) throw missingPermissions();
    server.members.set(user, [...held.filter((other) => other !== role), ...(isHeld ? [role] : [])]);
  }

  const rolePath = '/guilds/:guild/members/:user/roles/:role';
  return [
    route('give-role', `PUT ${rolePath}`, (request) => setRole(request, true)),
    route('take-role', `DELETE ${rolePath}`, (request) => setRole(request, false)),
    // It opens for someone who takes no messages too. Only a message is refused.
    route('open-dm', 'POST /users/@me/channels', ({ body }) => {
      const user = world.users.get(parse(newDm, body).recipient_id);
      if (!user) throw mishap(404, Code.UnknownUser, 'Unknown User');
      return channelPayload(world.dm(user));
    }),
  ];
}
