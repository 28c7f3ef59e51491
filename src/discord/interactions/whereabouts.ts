import {
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
  type Interaction,
  InteractionContextType,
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
}

/** discord.js drops the type of a channel that it has not cached, so that is read from the gateway's own event. */
export function createWhereabouts(client: Client): (interaction: Interaction, actor: Actor) => Whereabouts {
  const threadTypes = new LRUCache<string, ChannelType>({ max: 5000 });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: GatewayInteractionCreateDispatchData) => {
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
    return { place: { venueId, channelId, inChannel }, mayPost, isSeen };
  };
}

/** For all that is of no use unless others see it. It comes before anything is done. */
export function refuseIfUnseen({ isSeen }: Whereabouts): void {
  if (!isSeen) throw refusal('refusal.unseen');
}
