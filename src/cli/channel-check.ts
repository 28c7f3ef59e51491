import {
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  DiscordAPIError,
  PermissionsBitField,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { POSTING_PERMISSIONS } from '../discord/connection/invite.ts';

interface Place {
  guildId: string;
  channelId: string;
}

const LOST: Record<string, string> = {
  [RESTJSONErrorCodes.UnknownGuild]: 'the bot is no longer in that server',
  [RESTJSONErrorCodes.UnknownChannel]: 'the channel has been deleted',
  [RESTJSONErrorCodes.MissingAccess]: 'the bot lacks View Channel',
};

/** discord.js works permissions out from its gateway cache, and a second login would disturb the running bot. */
async function permissionsIn(rest: REST, botId: string, { guildId, channelId }: Place): Promise<PermissionsBitField> {
  const roles = (await rest.get(Routes.guildRoles(guildId))) as APIRole[];
  const member = (await rest.get(Routes.guildMember(guildId, botId))) as APIGuildMember;
  const channel = (await rest.get(Routes.channel(channelId))) as { permission_overwrites?: APIOverwrite[] };

  // The @everyone role has its server's id.
  const held = roles.filter(({ id }) => id === guildId || member.roles.includes(id));
  const permissions = new PermissionsBitField(held.map((role) => BigInt(role.permissions)));
  if (permissions.has('Administrator')) return permissions;
  for (const ids of [[guildId], member.roles, [botId]]) {
    const overwrites = (channel.permission_overwrites ?? []).filter(({ id }) => ids.includes(id));
    permissions.remove(overwrites.map(({ deny }) => BigInt(deny))).add(overwrites.map(({ allow }) => BigInt(allow)));
  }
  return permissions;
}

/** Why the bot could not post there now, or undefined if it could. */
export async function channelProblem(rest: REST, botId: string, place: Place): Promise<string | undefined> {
  try {
    const permissions = await permissionsIn(rest, botId, place);
    const names = Object.entries(POSTING_PERMISSIONS).flatMap(([name, bit]) => (permissions.has(bit) ? [] : name));
    return names.length > 0 ? `the bot lacks ${names.join(', ')}` : undefined;
  } catch (error) {
    if (error instanceof RateLimitError) throw error;
    const known = error instanceof DiscordAPIError ? LOST[error.code] : undefined;
    return known ?? `it could not be checked (${(error as Error).message})`;
  }
}
