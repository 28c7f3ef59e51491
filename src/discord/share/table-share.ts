import type { Actor, Play } from '../../play/core/index.ts';
import { nameOf, playerSubject, playerWords, publicWords, rememberPlayerPost } from '../../play/player/index.ts';
import { rememberPost } from '../../play/posts/index.ts';
import { challengeSubject, type Share } from '../../play/share/index.ts';
import { shareInThread } from '../daily/posting/threads.ts';
import { dotted, starWords, winWords } from '../interactions/words.ts';
import type { Poster } from '../posts/poster.ts';
import { puzzleShareText } from '../puzzle/share.ts';
import { postOnce } from './posts.ts';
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
  const inThread = channelId ? await shareInThread(poster, { guildId, channelId }, game, view()) : 'here';
  if (typeof inThread === 'object') return { text, posted: true };
  const messageId = inThread === 'here' && guildId && channelId && (await postOnce(poster, guildId, channelId, view));
  if (!messageId) {
    share.withdraw();
    return { text, posted: false };
  }
  const place = { venueId: guildId, channelId, messageId, inChannel: true };
  if (challenge) rememberPost(play, place, challengeSubject(challenge));
  else rememberPlayerPost(play, place, playerSubject(playerId));
  return { text, posted: true };
}
