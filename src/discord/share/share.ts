import { randomBytes } from 'node:crypto';
import type { GuildMember } from 'discord.js';
import { type Actor, type Play, refusal } from '../../play/core/index.ts';
import type { GameRef, GameView, Outcome } from '../../play/game/index.ts';
import { nameOf, playerWords, publicWords } from '../../play/player/index.ts';
import type { PostPlace } from '../../play/posts/index.ts';
import { challengeBoard, type Share } from '../../play/share/index.ts';
import { dotted, type Words } from '../../words/words.ts';
import { type BoardKind, boardKindOf } from '../game/board-mode.ts';
import type { Call, DiscordFeature } from '../interactions/call.ts';
import type { View } from '../interactions/view.ts';
import { refuseIfUnseen } from '../interactions/whereabouts.ts';
import { starWords, winWords } from '../interactions/words.ts';
import { postInto } from '../posts/post-into.ts';
import { type Poster, rememberSubject } from '../posts/poster.ts';
import { playerKey, reachesChannel, tokenFor } from '../posts/reach.ts';
import { challengeView, resultView } from './share-view.ts';

/** Who shares, and from where. The table knows no member. */
export interface Sharer {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly member?: GuildMember | null;
}

/** `here` leaves the share to the channel where it was made, and an `unsure` one may have gone out. */
export type ThreadShare = { readonly link: string } | 'here' | 'unsure';

declare module '../game/board-mode.ts' {
  interface BoardKind {
    /** These two take the place of the usual post, and of the text for the table's clipboard. */
    shareView?(game: GameView, words: Words, name: string | null | undefined, outcome: Outcome): View;
    shareText?(game: GameView, words: Words): string;
    /** Posts the share in a thread, where it belongs in one. */
    shareInThread?(poster: Poster, sharer: Sharer, game: GameView, view: View): Promise<ThreadShare>;
  }
}

function postOf(play: Play, kind: BoardKind, share: Share, words: Words, name?: string | null): View {
  if (kind.shareView) return kind.shareView(share.game, words, name, share.outcome);
  return share.challenge ? challengeView(challengeBoard(play, share.challenge), words) : resultView(share, words, name);
}

/** Posts a win for the channel, or a daily's thread, to see. A numbered deal becomes a challenge, which is kept up to date. */
export async function shareWin(call: Call, ref: GameRef): Promise<void> {
  const { play, actor, channelId, member, poster, respond, words, publicWords } = call;
  refuseIfUnseen(call);
  const share = await call.perform({ do: 'share', game: ref, channelId });
  try {
    const kind = boardKindOf(call.features, share.game);
    const view = postOf(play, kind, share, publicWords, actor.name);
    const inThread =
      (await kind.shareInThread?.(poster, { guildId: actor.guildId, channelId, member }, share.game, view)) ?? 'here';
    if (inThread === 'unsure') throw refusal('refusal.threadShareFailed');
    await (inThread === 'here'
      ? respond.post(view)
      : respond.reply({ content: words.say('share.inThread', inThread) }));
  } catch (error) {
    share.withdraw();
    throw error;
  }
}

/** As the bot or, where that cannot see the channel, by the token of the player's last interaction there. */
async function postFor(poster: Poster, actor: Actor, channelId: string, view: View): Promise<PostPlace | null> {
  const token = tokenFor(poster, playerKey(channelId, actor.playerId));
  const inChannel = !token || poster.client.channels.cache.has(channelId);
  const place = { venueId: actor.venueId, channelId, inChannel };
  const way = { nonce: randomBytes(12).toString('hex'), token: reachesChannel(poster, place) ? null : token };
  const messageId = await postInto(poster, place, view, way);
  return messageId ? { ...place, messageId } : null;
}

/** The table has no interaction to answer, so the bot posts for the player where it can. `text` is for anywhere else. */
export async function shareFromTable(
  poster: Poster,
  features: readonly DiscordFeature[],
  actor: Actor,
  share: Share,
  channelId: string | null,
): Promise<{ text: string; posted: boolean }> {
  const { play } = poster;
  const { game, outcome } = share;
  const { playerId, guildId } = actor;
  const words = playerWords(play, actor);

  const kind = boardKindOf(features, game);
  const text =
    kind.shareText?.(game, words) ??
    dotted('FreeCell', words.tell(game.title), starWords(outcome.stars), winWords(outcome, game.par, words));
  const sent = postOf(play, kind, share, publicWords(play, actor), nameOf(play, actor.venueId, playerId));
  const inThread =
    channelId && kind.shareInThread ? await kind.shareInThread(poster, { guildId, channelId }, game, sent) : 'here';
  if (typeof inThread === 'object') return { text, posted: true };
  const place = inThread === 'here' && guildId && channelId && (await postFor(poster, actor, channelId, sent));
  if (!place) {
    share.withdraw();
    return { text, posted: false };
  }
  if (sent.about) rememberSubject(poster, publicWords(play, actor), place, sent.about, sent.content);
  return { text, posted: true };
}
