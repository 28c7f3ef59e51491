import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/context.ts';
import { type Deal, loadDeal } from '../game/deals.ts';
import { type Game, isGameWon } from '../game/game.ts';
import { allows } from '../game/kind.ts';
import { ensurePlayer } from '../player/players.ts';
import { addHelpSeen, dealsToCompare, helpSeenAt } from './help-seen.ts';
import { isSameDeal } from './same-deal.ts';

// The one record of help. `findGame` reads a game's mark from it, and a win keeps the mark that it was made with.

/** Comparing boards holds up other players, so older ones are known only by having the very same columns. */
const RECENT_DEALS = 200;

/** The player's other deals of these cards, either those with help or those without. */
function sameDeals({ db }: Play, playerId: string, deal: Deal, which: 'helped' | 'unhelped'): number[] {
  return dealsToCompare(db, playerId, deal, RECENT_DEALS)
    .filter((id) => (helpSeenAt(db, playerId, id) !== null) === (which === 'helped'))
    .filter((id) => isSameDeal(db, playerId, deal, loadDeal(db, id)));
}

/** Commit it before showing anything that the solver knows of the deal. */
export function recordHelp(play: Play, playerId: string, deal: Deal): void {
  const { db } = play;
  if (helpSeenAt(db, playerId, deal.id) !== null) return;
  const others = sameDeals(play, playerId, deal, 'unhelped');
  atomically(db, () => {
    ensurePlayer(db, playerId);
    for (const id of [deal.id, ...others]) addHelpSeen(db, playerId, id, play.now());
  });
}

/** For a deal about to be played, which the player may have been helped with in another form. */
export function carryHelpOver(play: Play, playerId: string, deal: Deal): void {
  const times = sameDeals(play, playerId, deal, 'helped').flatMap((id) => helpSeenAt(play.db, playerId, id) ?? []);
  if (times.length > 0) addHelpSeen(play.db, playerId, deal.id, Math.min(...times));
}

/** What a review or the solver's line would cost, to be said wherever either is offered. Null if nothing. */
export function helpWarning(play: Play, game: Game): Phrase | null {
  if (game.coached || !allows(play, game, 'review')) return null;
  return phrase(game.best ? 'mark.warningAfterWin' : 'mark.warning');
}

/** Why this game's win is marked, or why its next one will be. Null where there is nothing to explain. */
export function whyAssisted(game: Game): Phrase | null {
  if (game.assisted) return phrase('mark.assisted');
  return game.coached && !isGameWon(game) ? phrase('mark.nextWin') : null;
}

/** What the help just shown has cost. */
export function helpCost(game: Game): Phrase {
  return phrase(game.assisted && !isGameWon(game) ? 'mark.thisGame' : 'mark.laterWins');
}
