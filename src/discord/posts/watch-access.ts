import type { EventEmitter } from 'node:events';
import { Events, type Guild } from 'discord.js';

/** A member's update reaches a bot without the privileged intent only when the member is the bot. */
const EVENTS = [
  Events.ChannelUpdate,
  Events.ChannelDelete,
  Events.GuildRoleUpdate,
  Events.GuildRoleDelete,
  Events.GuildMemberUpdate,
] as const;

/** Reports each server in which the bot's permissions may have changed. Returns a way to stop. */
export function watchAccess(client: EventEmitter, onChange: (guild: Guild) => void): () => void {
  const listener = (subject: { id: string; guild?: Guild }) => {
    if (subject.guild) onChange(subject.guild);
  };
  for (const event of EVENTS) client.on(event, listener);
  return () => {
    for (const event of EVENTS) client.off(event, listener);
  };
}
