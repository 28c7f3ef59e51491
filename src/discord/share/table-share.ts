import type { Actor, Play } from '../../play/core/context.ts';
import { gameTitle } from '../../play/game/view.ts';
import { playerWords, publicWords } from '../../play/player/language.ts';
import { nameOf } from '../../play/player/names.ts';
import { savePlayerPost } from '../../play/posts/named-posts.ts';
import { progressOf } from '../../play/puzzle/progress.ts';
import { rememberChallengePost } from '../../play/share/challenge.ts';
import type { Share } from '../../play/share/share.ts';
import { dotted, starWords, winWords } from '../interactions/words.ts';
import type { Poster } from '../posts/poster.ts';
import { puzzleShareText } from '../puzzle/share.ts';
import { shareView } from './share-view.ts';

/** The table has no interaction to answer, so the bot posts for the player where it can. `text` is for anywhere else. */
export async function shareFromTable(
  play: Play,
  poster: Poster,
  actor: Actor,
  share: Share,
  channelId: string | null,
): Promise<{ text: string; posted: boolean }> {
  const { game, win, challenge } = share;
  const { playerId, guildId } = actor;
  const words = playerWords(play, actor);
  const { par } = game.deal;
  const text =
    game.kind === 'puzzle'
      ? puzzleShareText(progressOf(play, game), words)
      : dotted('FreeCell', gameTitle(game, words), starWords(win.moves, par), winWords(win, par, words));
  const view = () => shareView(play, share, publicWords(play, actor), nameOf(play, actor.venueId, playerId));
  const inThread = channelId ? await poster.shareInThread({ guildId, channelId }, game, view()) : 'here';
  if (typeof inThread === 'object') return { text, posted: true };
  const messageId = inThread === 'here' && guildId && channelId && (await poster.postOnce(guildId, channelId, view));
  if (!messageId) {
    share.withdraw();
    return { text, posted: false };
  }
  const place = { guildId, channelId, messageId, inChannel: true };
  if (challenge) rememberChallengePost(play, { ...challenge, ...place });
  else savePlayerPost(play.db, playerId, place);
  return { text, posted: true };
}
