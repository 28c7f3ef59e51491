import { shareChannelOf } from '../../play/player/index.ts';
import { GAME_REF, request } from './request.ts';

export const SHARE_REQUESTS = {
  share: request({ game: GAME_REF }, async ({ play, discord, table, perform }, { game }) => {
    const channelId = shareChannelOf(play, table.session);
    return discord.share(table.actor, await perform({ do: 'tableShare', game, channelId }), channelId);
  }),
};
