import { type Interaction, InteractionContextType, Routes } from 'discord.js';
import { markPostsShowing, saveStandingsPost } from '../../play/daily/index.ts';
import { markChallengePost, retryDeletion, saveCommandAnswer, savePlayerPost } from '../../play/posts/index.ts';
import { markRacePosts, raceReport, saveRacePost } from '../../play/race/index.ts';
import { challengeBoard, rememberChallengePost } from '../../play/share/index.ts';
import { postedStandingsView } from '../daily/posted-standings.ts';
import { racePostText } from '../race/race-view.ts';
import { challengeView } from '../share/share-view.ts';
import type { Call } from './call.ts';

/** A private thread that the bot is not in never reaches the cache, so only the interaction tells that it is shut. */
function isShutOut({ guild, channelId, appPermissions }: Interaction): boolean {
  return guild !== null && !guild.channels.cache.has(channelId ?? '') && !appPermissions.has('ViewChannel');
}

/**
 * Notes where the public answers to an interaction are, to keep them up to date and to take names off them.
 * `wasForgotten` says that its user was, while it was in hand.
 */
export function rememberPublicAnswers(call: Call, interaction: Interaction, wasForgotten: boolean): void {
  const { play, poster, actor, channelId, respond, publicWords: words } = call;
  const { applicationId, token, context, createdTimestamp: issuedAt } = interaction;
  const inChannel = actor.guildId !== null || context === InteractionContextType.BotDM;
  for (const { messageId, isOriginal, about, content } of respond.published) {
    const route = Routes.webhookMessage(applicationId, token, isOriginal ? '@original' : messageId);
    poster.keepToken(messageId, { route, issuedAt, words });
    const place = { guildId: actor.venueId, channelId, messageId, inChannel };
    if (interaction.isCommand()) {
      const asker = wasForgotten ? null : actor.playerId;
      saveCommandAnswer(play.db, asker, { ...place, inChannel: inChannel && !isShutOut(interaction) });
    } else retryDeletion(play.db, messageId);
    if (!about) continue;
    if ('playerId' in about) savePlayerPost(play.db, about.playerId, place);
    else if ('raceId' in about) {
      saveRacePost(play.db, about.raceId, place);
      if (racePostText(raceReport(play, about.raceId), words) !== content) markRacePosts(play.db, about.raceId);
    } else if ('standings' in about) {
      const period = about.standings;
      saveStandingsPost(play.db, place, period);
      if (postedStandingsView(play, place.guildId, period, words).content !== content)
        markPostsShowing(play.db, place.guildId, [period]);
    } else {
      rememberChallengePost(play, { ...about.challenge, ...place });
      // While it was on its way, a change had no post to mark.
      if (challengeView(challengeBoard(play, about.challenge), words).content !== content)
        markChallengePost(play.db, messageId);
    }
  }
}
