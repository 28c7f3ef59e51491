import { ChannelType, PermissionFlagsBits as Flags } from 'discord-api-types/v10';
import type { ChannelState, User } from './state.ts';

export type Permission = keyof typeof Flags;

export const bitsOf = (names: readonly Permission[]) => names.reduce((bits, name) => bits | Flags[name], 0n);

export const namesOf = (bits: bigint) => (Object.keys(Flags) as Permission[]).filter((name) => bits & Flags[name]);

const ALL = Object.values(Flags).reduce((all, bit) => all | bit);
const IN_PRIVATE = bitsOf(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory']);

export const EVERYONE_PERMISSIONS: readonly Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'UseExternalApps',
  'UseEmbeddedActivities',
];

/** Roles add up; then the channel's overwrites apply for everyone, for the member's roles, and for the member. */
export function permissionsIn(channel: ChannelState, user: User): bigint {
  const { server } = channel;
  if (!server) return channel.recipients.includes(user) ? IN_PRIVATE : 0n;
  const roles = server.members.get(user);
  if (!roles) return 0n;
  let bits = roles.reduce((bits, role) => bits | role.permissions, server.everyone.permissions);
  if (bits & Flags.Administrator) return ALL;

  const { overwrites } = channel.parent ?? channel;
  for (const targets of [[server.everyone], roles, [user]]) {
    const applying = targets.flatMap((target) => overwrites.get(target) ?? []);
    for (const { deny } of applying) bits &= ~deny;
    for (const { allow } of applying) bits |= allow;
  }
  return bits & Flags.ViewChannel ? bits : 0n;
}

export function may(user: User, channel: ChannelState, permission: Permission): boolean {
  return (permissionsIn(channel, user) & Flags[permission]) !== 0n;
}

/** Permissions, those in an interaction too, come from a thread's parent and do not show that it is private. */
export function sees(user: User, channel: ChannelState): boolean {
  const isLetIn = channel.type !== ChannelType.PrivateThread || channel.invited.has(user);
  return may(user, channel, 'ViewChannel') && (isLetIn || may(user, channel, 'ManageThreads'));
}

export function maySend(user: User, channel: ChannelState): boolean {
  return may(user, channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
}
