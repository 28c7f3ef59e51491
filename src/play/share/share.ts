import type { Actor, Play } from '../core/context.ts';
import { refusal } from '../core/refusal.ts';
import { attemptDay } from '../daily/phase.ts';
import { findRuling } from '../daily/season/rulings.ts';
import { isHidden } from '../daily/standings.ts';
import { seenGame } from '../game/access.ts';
import type { Game, GameRef } from '../game/game.ts';
import { kindOf } from '../game/kind.ts';
import type { Win } from '../game/saved-games.ts';
import { type Challenge, issueChallenge } from './challenge.ts';

export interface Share {
  readonly game: Game;
  readonly win: Win;
  /** A numbered deal is shared as a challenge. */
  readonly challenge: Challenge | null;
  /** For a post that did not go out, so that it can be tried again at once. */
  withdraw(): void;
}

function refuseIfBarred(play: Play, { venueId, playerId }: Actor, game: Game): void {
  if (isHidden(play, venueId, playerId)) throw refusal('refusal.hiddenCannotShare');
  const day = attemptDay(game);
  if (day !== null && findRuling(play.db, { guildId: venueId, day, playerId }) === 'struck')
    throw refusal('refusal.struckCannotShare');
}

/** Allows a win to be posted in a channel, once for a double press. */
export function shareGame(play: Play, actor: Actor, ref: GameRef, channelId: string): Share {
  const game = seenGame(play, actor, ref);
  const win = kindOf(game).toShare?.(play, game) ?? game.best;
  if (!win) throw refusal('refusal.shareNeedsWin');
  refuseIfBarred(play, actor, game);
  const key = `${channelId} ${game.id} ${game.revision}`;
  if (play.recentShares.has(key)) throw refusal('refusal.justShared');
  const challenge = game.deal.number === null ? null : issueChallenge(play, actor, game);
  play.recentShares.set(key, true);
  return { game, win, challenge, withdraw: () => play.recentShares.delete(key) };
}
