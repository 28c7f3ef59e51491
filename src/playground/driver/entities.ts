import { ComponentType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { insist } from '../errors.ts';
import { MAX_FILE_BYTES } from '../limits/message.ts';
import { toAttachment } from '../model/message.ts';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from '../model/payloads.ts';
import { permissionsIn } from '../model/permissions.ts';
import type { Channel } from '../model/places.ts';
import type { Role, User } from '../model/state.ts';
import type { World } from '../model/world.ts';

interface UserFile {
  readonly name: string;
  readonly data: Buffer | string;
}

type Entity = User | Role | Channel;
type EntityKind = 'user' | 'role' | 'channel' | 'mentionable';

export const OPTION_ENTITIES: Partial<Record<OptionType, EntityKind>> = {
  [OptionType.User]: 'user',
  [OptionType.Role]: 'role',
  [OptionType.Channel]: 'channel',
  [OptionType.Mentionable]: 'mentionable',
};

export const SELECT_ENTITIES: Partial<Record<ComponentType, EntityKind>> = {
  [ComponentType.UserSelect]: 'user',
  [ComponentType.RoleSelect]: 'role',
  [ComponentType.ChannelSelect]: 'channel',
  [ComponentType.MentionableSelect]: 'mentionable',
};

/** What can be given for an option or a field. Text is read as it would be if typed. */
export type Value = string | number | boolean | Entity | UserFile;

/** Who is acting, and where. */
export interface Viewer {
  readonly world: World;
  readonly user: User;
  readonly channel: Channel;
}

/** The `resolved` part of an interaction: whole objects for the ids among its values. */
export type Resolved = Partial<Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', object>>;

/** What Discord's picker offers here. */
export function pickable({ world, channel }: Viewer, kind: EntityKind, channelTypes?: readonly number[]): Entity[] {
  const { server } = channel;
  if (kind === 'channel') {
    return [...(server?.channels ?? [])].filter(({ type }) => !channelTypes?.length || channelTypes.includes(type));
  }
  const users = kind === 'role' ? [] : [...world.users.values()];
  return [...users, ...(kind === 'user' ? [] : (server?.roles ?? []))];
}

/** Finds an entity by itself, its id, its mention or its name, adds it to `resolved`, and returns its id. */
export function resolveEntity(viewer: Viewer, offered: readonly Entity[], value: Value, resolved: Resolved): string {
  const typed = typeof value === 'object' ? ('id' in value ? value.id : value.name) : String(value);
  const bare = (text: string) =>
    text
      .replace(/^<[@#][!&]?(\d+)>$/, '$1')
      .replace(/^[@#]/, '')
      .toLowerCase();
  const entity = offered.find(({ id, name }) => id === bare(typed) || bare(name) === bare(typed));
  insist(entity, `${typeof value === 'object' ? value.name : typed} cannot be picked here.`);

  const add = (group: keyof Resolved, payload: object) => {
    resolved[group] = { ...resolved[group], [entity.id]: payload };
  };
  const { server } = viewer.channel;
  if ('overwrites' in entity) {
    add('channels', {
      ...channelPayload(entity),
      permission_overwrites: undefined,
      permissions: String(permissionsIn(entity, viewer.user)),
      app_permissions: String(permissionsIn(entity, viewer.world.bot)),
    });
  } else if ('permissions' in entity) {
    add('roles', rolePayload(entity));
  } else {
    add('users', userPayload(entity));
    if (server?.members.has(entity)) {
      const permissions = String(permissionsIn(viewer.channel, entity));
      add('members', {
        ...memberPayload(server, entity),
        user: undefined,
        deaf: undefined,
        mute: undefined,
        permissions,
      });
    }
  }
  return entity.id;
}

/** Uploads a user's file where the bot can download it, adds it to `resolved`, and returns its id. */
export function resolveFile({ world }: Viewer, value: Value, resolved: Resolved): string {
  insist(typeof value === 'object' && 'data' in value, 'Attach a file there.');
  const data = Buffer.from(value.data);
  insist(data.length <= MAX_FILE_BYTES, `${value.name} is over Discord's limit of 10 MiB.`);
  const file = toAttachment(world, { name: value.name, size: data.length, data });
  world.files.set(file.id, file);
  resolved.attachments = { ...resolved.attachments, [file.id]: { ...attachmentPayload(file), ephemeral: true } };
  return file.id;
}
