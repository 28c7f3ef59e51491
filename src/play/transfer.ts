import { formatExport } from '../rules/board-text.ts';
import { resembles } from '../rules/likeness.ts';
import { formatLine } from '../rules/line.ts';
import { isWon, type Position } from '../rules/position.ts';
import { saveDeal } from '../store/deals.ts';
import { ensurePlayer } from '../store/players.ts';
import { atomically } from '../store/query.ts';
import { lateAttempt } from './access.ts';
import type { Actor, Play } from './context.ts';
import { todaysDaily } from './daily-deal.ts';
import { attemptDay, refuseSpoiler } from './daily-phase.ts';
import { type Game, playedSteps, positionOf } from './game.ts';
import { type Started, startPractice } from './practice.ts';
import { Refusal } from './refusal.ts';
import { searchFor } from './search.ts';
import { gameTitle } from './title.ts';

/** Starts a game from any position, with the solver's verdict on it. */
export async function importPosition(play: Play, actor: Actor, start: Position): Promise<Started> {
  if (isWon(start)) throw new Refusal('Every card on that board is home already, so there is nothing to play.');
  const atStake = [await todaysDaily(play), lateAttempt(play, actor.playerId)];
  if (atStake.some((daily) => daily && resembles(start, daily.deal.start))) {
    throw new Refusal('That board looks like the open daily, which cannot be imported until it has closed.');
  }
  const analysis = await searchFor(play, actor, () => play.workers.analyse(start, 'par', 'player'));
  return atomically(play.db, () => {
    ensurePlayer(play.db, actor.playerId);
    const deal = saveDeal(play.db, start, analysis, { importedBy: actor.playerId });
    return startPractice(play, actor, { deal, kind: 'import', day: null, isPublic: false });
  });
}

export function exportGame(play: Play, game: Game): string {
  refuseSpoiler(play, game.playerId, attemptDay(game), 'Export');
  return formatExport({ title: gameTitle(game), position: positionOf(game), moves: formatLine(playedSteps(game)) });
}
