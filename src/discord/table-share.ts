import { rememberChallengePost } from '../play/challenge.ts';
import type { Actor, Play } from '../play/context.ts';
import { playerWords, publicWords } from '../play/language.ts';
import { nameOf } from '../play/names.ts';
import { progressOf } from '../play/puzzle/progress.ts';
import type { Share } from '../play/share.ts';
import { gameTitle } from '../play/title.ts';
import { savePlayerPost } from '../store/named-posts.ts';
import type { Poster } from './posting/poster.ts';
import { puzzleShareText } from './views/puzzle-share.ts';
import { shareView } from './views/share.ts';
import { dotted, starWords, winWords } from './views/words.ts';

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
