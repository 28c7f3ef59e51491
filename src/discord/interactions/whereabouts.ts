import {
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
  type Interaction,
  InteractionContextType,
  PermissionsBitField,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Actor, refusal } from '../../play/core/index.ts';
import type { ChannelPlace } from '../../play/posts/index.ts';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** Where an interaction comes from, and what can be posted there. */
export interface Whereabouts {
  readonly place: ChannelPlace;
  /** Whether the player may write in this channel or thread. */
  readonly mayPost: boolean;
  /** Where the app is only user-installed, Discord makes its answers private unless their user could have posted them. */
  readonly isSeen: boolean;
  /** Whether a user whom the command names can see this place. Undefined where the interaction does not tell. */
  canSee(userId: string): boolean | undefined;
}

type Arrival = GatewayInteractionCreateDispatchData;

/** For each user whom a command names. discord.js drops their permissions, and who is in a conversation. */
function sightOfNamed({ data, guild_id: guildId, channel, user }: Arrival): Map<string, boolean | undefined> {
  const resolved = data && 'resolved' in data && data.resolved && 'users' in data.resolved ? data.resolved : {};
  function canSee(id: string): boolean | undefined {
    const recipients = channel && 'recipients' in channel ? channel.recipients : undefined;
    if (!guildId) return id === user?.id || recipients?.some((recipient) => recipient.id === id);
    const permissions = new PermissionsBitField(BigInt(resolved.members?.[id]?.permissions ?? 0));
    if (!permissions.has('ViewChannel')) return false;
    return channel?.type !== ChannelType.PrivateThread || permissions.has('ManageThreads') || undefined;
  }
  return new Map(Object.keys(resolved.users ?? {}).map((id) => [id, canSee(id)]));
}

/** discord.js drops the type of a channel that it has not cached, so that is read from the gateway's own event. */
export function createWhereabouts(client: Client): (interaction: Interaction, actor: Actor) => Whereabouts {
  const threadTypes = new LRUCache<string, ChannelType>({ max: 5000 });
  /** By interaction, until it has its turn. */
  const sights = new LRUCache<string, ReturnType<typeof sightOfNamed>>({ max: 5000 });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (arrival: Arrival) => {
    const { id, channel, data } = arrival;
    if (data && 'resolved' in data) sights.set(id, sightOfNamed(arrival));
    if (channel && THREADS.includes(channel.type)) threadTypes.set(channel.id, channel.type);
  });

  return (interaction, { guildId, venueId }) => {
    const { guild, context, appPermissions, memberPermissions: permissions } = interaction;
    const channelId = interaction.channelId ?? '';
    const threadType = threadTypes.get(channelId);
    // The gateway tells of each active thread that the bot can see. Permissions need not show that one is private.
    const isShutOut =
      guild?.channels.cache.has(channelId) === false &&
      (threadType === ChannelType.PrivateThread || !appPermissions.has('ViewChannel'));
    const inChannel = guildId === null ? context === InteractionContextType.BotDM : !isShutOut;
    const mayPost = permissions?.has(threadType ? 'SendMessagesInThreads' : 'SendMessages') ?? false;
    const isSeen = guildId !== null || permissions === null || (mayPost && permissions.has('UseExternalApps'));
    const sight = sights.get(interaction.id);
    sights.delete(interaction.id);
    return { place: { venueId, channelId, inChannel }, mayPost, isSeen, canSee: (userId) => sight?.get(userId) };
  };
}

/** For all that is of no use unless others see it. It comes before anything is done. */
export function refuseIfUnseen({ isSeen }: Whereabouts): void {
  if (!isSeen) throw refusal('refusal.unseen');
}
