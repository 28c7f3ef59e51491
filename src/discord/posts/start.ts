import type { EventEmitter } from 'node:events';
import { Events, type Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { NameFilter } from '../interactions/auto-mod.ts';
import { sendEdits } from './edits.ts';
import { OldEdits } from './old-edits.ts';
import { allOrFirstFault, type FeaturePosts, type Poster } from './poster.ts';
import { watchChannels } from './reach.ts';
import { Sender } from './sender.ts';

const LOOK_FOR_EDITS_MS = 1000;
/** How long a stop waits for the answers to requests that are under way. */
const STOP_GRACE_MS = 1500;

const LISTENERS = {
  [Events.GuildCreate]: 'onJoin',
  [Events.GuildDelete]: 'onLeave',
  [Events.ChannelUpdate]: 'onAccessChange',
  [Events.ChannelDelete]: 'onAccessChange',
  [Events.GuildRoleUpdate]: 'onAccessChange',
  [Events.GuildRoleDelete]: 'onAccessChange',
  // Without the privileged intent, this comes only when the member is the bot.
  [Events.GuildMemberUpdate]: 'onAccessChange',
} as const;

export interface RunningPoster extends Poster {
  /** Sends whatever is due, edits too. Rejects, once all is tried, for a fault such as a full disk. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

/** Returns the way to stop. */
function watchServers(poster: Poster, features: readonly FeaturePosts[]): () => void {
  const client: EventEmitter = poster.client;
  const listeners = Object.entries(LISTENERS).map(([event, hook]) => {
    const listener = (changed: { id: string; guild?: Guild }) => {
      const guildId = hook === 'onAccessChange' ? changed.guild?.id : changed.id;
      try {
        if (guildId) for (const feature of features) feature[hook]?.(poster, guildId);
      } catch (error) {
        poster.report(error);
      }
    };
    client.on(event, listener);
    return { event, listener };
  });
  return () => {
    for (const { event, listener } of listeners) client.off(event, listener);
  };
}

export function startPoster(
  options: Pick<Poster, 'client' | 'play' | 'ids' | 'log' | 'onPost'>,
  features: readonly FeaturePosts[],
): RunningPoster {
  const { client, play, log } = options;
  const sender = new Sender(client, play.now);
  /** After a fault, edits wait for the next tick, so a full disk is not reported every second. */
  let faulted = false;
  const poster: Poster = {
    ...options,
    sender,
    kinds: new Map(features.flatMap(({ kinds }) => Object.entries(kinds))),
    nameFilter: new NameFilter(),
    oldEdits: new OldEdits(play.now),
    tokens: new LRUCache({ max: 5000 }),
    running: new Map(),
    lines: new Map(),
    unanswered: new Set(),
    refusals: new Map(),
    report(err) {
      if (!faulted && sender.isOpen) log.error({ err }, 'Posting failed; trying again within a minute');
      faulted = true;
    },
  };
  const ticks = features.flatMap(({ createTick }) => createTick?.(poster) ?? []);
  const stopWatching = watchServers(poster, features);
  const stopWatchingChannels = watchChannels(poster);
  const stopListening = play.changes.listen((change) => {
    for (const { onChange } of features) onChange?.(poster, change)?.catch(poster.report);
  });
  const editTimer = setInterval(() => {
    if (!faulted && client.isReady()) sendEdits(poster).catch(poster.report);
  }, LOOK_FOR_EDITS_MS);

  return {
    ...poster,
    async tick() {
      if (!sender.isOpen) return;
      faulted = false;
      await allOrFirstFault([...ticks.map((tick) => tick()), ...poster.running.values(), sendEdits(poster)]);
    },
    async stop() {
      clearInterval(editTimer);
      stopWatching();
      stopWatchingChannels();
      stopListening();
      sender.close();
      const deadline = setTimeout(() => sender.abort(), STOP_GRACE_MS);
      await Promise.allSettled(poster.running.values());
      clearTimeout(deadline);
    },
  };
}
