import { refusal } from '../../play/core/index.ts';
import type { GameRef } from '../../play/game/index.ts';
import { shareInThread } from '../daily/posting/threads.ts';
import type { Call } from '../interactions/call.ts';
import { shareView } from './share-view.ts';

/** Posts a win for the channel, or a daily's thread, to see. A numbered deal becomes a challenge, which is kept up to date. */
export async function shareWin(call: Call, ref: GameRef): Promise<void> {
  const { play, actor, channelId, member, poster, respond, words, publicWords } = call;
  const share = await call.perform({ do: 'share', game: ref, channelId });
  try {
    const view = shareView(play, share, publicWords, actor.name);
    const inThread = await shareInThread(poster, { guildId: actor.guildId, channelId, member }, share.game, view);
    if (inThread === 'unsure') throw refusal('refusal.threadShareFailed');
    await respond.reply(inThread === 'here' ? view : { content: words.say('share.inThread', inThread) });
  } catch (error) {
    share.withdraw();
    throw error;
  }
}
