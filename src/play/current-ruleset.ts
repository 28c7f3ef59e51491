import { type Ruleset, STANDARD } from '../rules/ruleset.ts';
import { loadPlayer } from '../store/players.ts';
import type { Actor, Play } from './context.ts';
import { findGame } from './game.ts';

/** The rules of the game that the player last opened, or the usual ones. */
export function currentRuleset({ db }: Play, { playerId }: Actor): Ruleset {
  return findGame(db, loadPlayer(db, playerId).currentGame)?.deal.start.ruleset ?? STANDARD;
}
