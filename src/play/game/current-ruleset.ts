import { type Ruleset, STANDARD } from '../../rules/ruleset.ts';
import type { Actor, Play } from '../core/context.ts';
import { loadPlayer } from '../player/players.ts';
import { findGame } from './game.ts';

/** The rules of the game that the player last opened, or the usual ones. */
export function currentRuleset({ db }: Play, { playerId }: Actor): Ruleset {
  return findGame(db, loadPlayer(db, playerId).currentGame)?.deal.start.ruleset ?? STANDARD;
}
