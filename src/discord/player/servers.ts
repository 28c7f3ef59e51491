import { giveWay } from '../../play/core/index.ts';
import { forgetServer, joinServer, noteServers } from '../../play/player/index.ts';
import { allOrFirstFault, type FeaturePosts, type Poster, runOnce } from '../posts/poster.ts';
import { checkMembers } from './members.ts';

/** Discord tells of no removal that happened while the bot was away, so its list of servers is compared each minute. */
async function forgetLeftServers(poster: Poster): Promise<void> {
  const { client, play } = poster;
  if (play.isConnected?.() === false) return;
  const { cache } = client.guilds;
  for (const guildId of noteServers(play, cache.keys())) {
    await giveWay(play);
    if (poster.sender.isOpen && !cache.has(guildId)) forgetServer(play, guildId);
  }
}

export const SERVER_WATCH: Omit<FeaturePosts, 'kinds'> = {
  createTick: (poster) => () =>
    allOrFirstFault([runOnce(poster, 'servers', () => forgetLeftServers(poster)), checkMembers(poster)]),
  onJoin: ({ play }, guildId) => joinServer(play, guildId),
  onLeave: ({ play }, guildId) => forgetServer(play, guildId),
};
