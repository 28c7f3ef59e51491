// What a view offers. Each command refuses by the function that its offer asks here.

import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Actor, Play } from '../core/index.ts';
import { isExcluded } from '../player/index.ts';
import { type Game, isGameWon } from './game.ts';
import type { Actions, Offer } from './game-view.ts';
import { holderOf, kindOf, type Use } from './kind.ts';
import type { Win } from './saved-games.ts';

export const READY: Offer = { isReady: true };

export function offer(isReady: boolean, whyNot?: Phrase | null, warning?: Phrase | null): Offer {
  if (whyNot) return { isReady: false, whyNot };
  return isReady && warning ? { isReady, warning } : { isReady };
}

/** What a hint would cost in rank. The player must agree to that first, and to nothing else: a mark is only told. */
export function rankAtStake(play: Play, actor: Actor, game: Game): Phrase | null {
  if (game.assisted || game.coached || isGameWon(game)) return null;
  const elsewhere = () => play.features.flatMap((feature) => feature.rankAtStake?.(play, actor, game) ?? []).at(0);
  return kindOf(play, game).rankAtStake?.(play, game) ?? elsewhere() ?? null;
}

export function winToShare(play: Play, game: Game): Win | null {
  return kindOf(play, game).toShare?.(play, game) ?? game.best;
}

export function whyNotShare(play: Play, actor: Actor, game: Game): Phrase | null {
  if (isExcluded(play, actor.venueId, actor.playerId)) return phrase('refusal.hiddenCannotShare');
  return kindOf(play, game).barsShare?.(play, actor, game) ?? null;
}

function whyNotOpen(play: Play, game: Game): Phrase | null {
  const ended = kindOf(play, game).ended?.(play, game);
  if (ended) return { code: ended.code, values: ended.values };
  return holderOf(play, game) === game ? null : phrase('refusal.outdated');
}

/** `hasLine` is whether there are moves to review and replay. */
export function actionsOf(play: Play, actor: Actor, game: Game, hasLine: boolean): Actions {
  const bars = (use: Use) => kindOf(play, game).bars?.(play, game, use);
  const shut = whyNotOpen(play, game);
  const hasMoves = game.cursor > 0;
  const reviewWarning = game.coached ? null : phrase(game.best ? 'mark.warningAfterWin' : 'mark.warning');
  return {
    open: offer(true, shut),
    undo: offer(hasMoves, shut),
    redo: offer(game.cursor < game.steps.length, shut),
    restart: offer(hasMoves, shut),
    hint: offer(!isGameWon(game), shut ?? bars('hint'), rankAtStake(play, actor, game)),
    review: offer(hasLine, bars('review'), reviewWarning),
    replay: offer(hasLine, bars('replay')),
    share: winToShare(play, game) ? offer(true, whyNotShare(play, actor, game)) : offer(false),
    retry: kindOf(play, game).canRetry ? READY : undefined,
  };
}
