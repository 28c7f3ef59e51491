import type { Actor, Play } from '../../play/core/index.ts';
import { nameOf, playerWords, publicWords } from '../../play/player/index.ts';
import { savePlayerPost } from '../../play/posts/index.ts';
import { rememberChallengePost, type Share } from '../../play/share/index.ts';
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
  const { game, outcome, challenge } = share;
  const { playerId, guildId } = actor;
  const words = playerWords(play, actor);
  const { par } = game;
  const text = game.puzzle
    ? puzzleShareText(game.puzzle, words)
    : dotted('FreeCell', words.tell(game.title), starWords(outcome.moves, par), winWords(outcome, par, words));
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
