import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { z } from 'zod';
import { mishap } from '../errors.ts';
import { parse, snowflake } from '../limits/check.ts';
import { channelPayload, rolePayload } from '../model/payloads.ts';
import { bitsOf, namesOf } from '../model/permissions.ts';
import type { Server } from '../model/places.ts';
import type { World } from '../model/world.ts';
import { missingPermissions, serverOf, userOf } from './access.ts';
import { RateLimit } from './rate-limits.ts';
import { type ApiRequest, type Route, route } from './route.ts';

const MANAGES_ROLES = bitsOf(['ManageRoles', 'Administrator']);
const MOST_ROLES = 250;
const newRole = z.strictObject({
  name: z.string().min(1).max(100),
  permissions: z.string().regex(/^\d+$/).optional(),
  mentionable: z.boolean().default(false),
});
const newDm = z.strictObject({ recipient_id: snowflake });

/** What the bot may do with roles and people: make a role, change who holds it, and open a conversation. */
export function memberRoutes(world: World): Route[] {
  const { bot } = world;
  // Discord publishes no number.
  const dmsOpened = new RateLimit(3, 1000);

  function managedServer({ params }: ApiRequest): Server {
    const server = serverOf(world, params.guild);
    const own = [server.everyone, ...(server.members.get(bot) ?? [])];
    if (!own.some(({ permissions }) => permissions & MANAGES_ROLES)) throw missingPermissions();
    return server;
  }

  function makeRole(request: ApiRequest) {
    const server = managedServer(request);
    const { name, mentionable, permissions = server.everyone.permissions } = parse(newRole, request.body);
    if (server.roles.length >= MOST_ROLES)
      throw mishap(400, Code.MaximumNumberOfGuildRolesReached, 'Maximum number of guild roles reached (250)');
    return rolePayload(server.addRole(name, { mentionable, permissions: namesOf(BigInt(permissions)) }));
  }

  function setRole(request: ApiRequest, isHeld: boolean): void {
    const { params } = request;
    const server = managedServer(request);
    const role = server.roles.find(({ id }) => id === params.role);
    if (!role || role === server.everyone) throw mishap(404, Code.UnknownRole, 'Unknown Role');
    const user = userOf(world, params.user);
    const held = server.members.get(user);
    if (!held) throw mishap(404, Code.UnknownMember, 'Unknown Member');
    if (role.managed || !server.outranks(bot, role)) throw missingPermissions();
    server.members.set(user, [...held.filter((other) => other !== role), ...(isHeld ? [role] : [])]);
  }

  const rolePath = '/guilds/:guild/members/:user/roles/:role';
  return [
    route('make-role', 'POST /guilds/:guild/roles', makeRole),
    route('give-role', `PUT ${rolePath}`, (request) => setRole(request, true)),
    route('take-role', `DELETE ${rolePath}`, (request) => setRole(request, false)),
    // It opens for someone who takes no messages too. Only a message is refused.
    route('open-dm', 'POST /users/@me/channels', ({ body }) => {
      if (!dmsOpened.take())
        throw mishap(400, Code.OpeningDirectMessagesTooFast, 'You are opening direct messages too fast');
      return channelPayload(world.dm(userOf(world, parse(newDm, body).recipient_id)));
    }),
  ];
}
