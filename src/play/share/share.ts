import { LRUCache } from 'lru-cache';
import { atomically } from '../../db/query.ts';
import { type Actor, inMemory, type Play, Refusal, refusal } from '../core/index.ts';
import {
  type GameRef,
  type GameView,
  kindOf,
  type Outcome,
  outcomeOf,
  ownGame,
  viewOf,
  whyNotShare,
  winToShare,
} from '../game/index.ts';
import { type Challenge, joinChallenge } from './challenge.ts';

export interface Share {
  readonly game: GameView;
  readonly outcome: Outcome;
  /** A numbered deal is shared as a challenge. */
  readonly challenge: Challenge | null;
  /** For a post that did not go out, so that it can be tried again at once. */
  withdraw(): void;
}

/** What was shared within the last minute. */
const recentShares = inMemory(() => new LRUCache<string, true>({ max: 1000, ttl: 60_000 }));

/** Allows a win to be posted in a channel, once for a double press. Moves made since do not change it. */
export function shareGame(
  play: Play,
  actor: Actor,
  { game: ref, channelId }: { game: GameRef; channelId: string | null },
): Share {
  const game = ownGame(play, actor, ref.id);
  const barred = whyNotShare(play, actor, game);
  if (barred) throw new Refusal(barred);
  const win = winToShare(play, game);
  if (!win) throw refusal('refusal.shareNeedsWin');
  const recent = recentShares(play);
  const key = `${channelId ?? ''} ${game.id} ${win.moves} ${win.assisted}`;
  if (recent.has(key)) throw refusal('refusal.justShared');
  const challenge =
    game.deal.number === null ? null : { venueId: actor.venueId, dealId: game.deal.id, gameId: game.id };
  if (challenge) atomically(play.db, () => joinChallenge(play, actor, challenge.dealId));
  atomically(play.db, () => kindOf(play, game).onShare?.(play, game));
  recent.set(key, true);
  return {
    game: viewOf(play, actor, game),
    outcome: outcomeOf(play, game, win),
    challenge,
    withdraw: () => recent.delete(key),
  };
}

/** Discord's slow mode does not see what the bot posts for a player, so the table has its own: one a minute. */
export function shareOnceAMinute(play: Play, actor: Actor, fields: { game: GameRef; channelId: string | null }): Share {
  const recent = recentShares(play);
  const key = `table ${actor.playerId}`;
  if (recent.has(key)) throw refusal('refusal.oneShareAMinute');
  const share = shareGame(play, actor, fields);
  recent.set(key, true);
  return {
    ...share,
    withdraw() {
      recent.delete(key);
      share.withdraw();
    },
  };
}
