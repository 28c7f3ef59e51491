import { seenGame } from '../play/access.ts';
import { challengeBoard, issueChallenge, rememberChallengePost } from '../play/challenge.ts';
import type { GameRef } from '../play/game.ts';
import { Refusal } from '../play/refusal.ts';
import type { Call } from './call.ts';
import { challengeView, resultView } from './views/share.ts';

/** Posts a win for the channel to see. A numbered deal becomes a challenge, which is kept up to date. */
export async function shareWin(call: Call, ref: GameRef): Promise<void> {
  const { play, actor, channelId, respond, recentShares } = call;
  const game = seenGame(play, actor, ref);
  if (!game.best) throw new Refusal('Only a win can be shared.');
  const key = `${channelId} ${game.id} ${game.revision}`;
  if (recentShares.has(key)) throw new Refusal('You have just shared that here.');

  const challenge = game.deal.number === null ? null : issueChallenge(play, actor, game);
  const view = challenge ? challengeView(challengeBoard(play, challenge)) : resultView(play, game, game.best);
  recentShares.set(key, true);
  const messageId = await respond.reply(view, challenge !== null).catch((error) => {
    recentShares.delete(key);
    throw error;
  });
  // Without a server install the bot cannot edit the post, and its Refresh button does the work.
  if (challenge && messageId && actor.guildId !== null)
    rememberChallengePost(play, { ...challenge, messageId, channelId });
}
