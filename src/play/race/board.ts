import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { type Actor, type Play, Refusal, refusal } from '../core/index.ts';
import { createGame, type Deal, existingGame, findGame, type Game, loadDeal, openGame, replay } from '../game/index.ts';
import { animateLine, type Replay, recordHelp } from '../help/index.ts';
import { currentRace } from './ending.ts';
import { findRacer, latestRacer, racersIn, updateRacer, winnerOf } from './racers.ts';
import type { OnRace, Race } from './races.ts';

/** The countdown is running. */
export class TooEarly extends Refusal {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super(phrase('refusal.raceCountdown'));
    this.waitMs = waitMs;
  }
}

function dealOf(play: Play, { dealId }: Race): Deal {
  if (dealId === null) throw refusal('refusal.raceGone');
  return loadDeal(play.db, dealId);
}

/** A racer's game is made here and no sooner, so before the start there is none that could show the deal. */
export function playRace(play: Play, actor: Actor, { race: id }: OnRace): Game {
  const { db } = play;
  const race = currentRace(play, id);
  const racer = findRacer(db, id, actor.playerId);
  if (!racer) throw refusal('refusal.notInRace');
  if (race.startsAt === null) throw refusal('refusal.raceNotStarted');
  if (play.now() < race.startsAt) throw new TooEarly(race.startsAt - play.now());
  if (racer.gameId !== null) return openGame(play, actor, existingGame(play, racer.gameId));
  return atomically(db, () => {
    const game = createGame(play, actor, { deal: dealOf(play, race), kind: 'race' });
    updateRacer(db, { ...racer, gameId: game.id });
    return openGame(play, actor, game);
  });
}

export function playLatestRace(play: Play, actor: Actor): Game {
  const racer = latestRacer(play.db, actor.playerId);
  if (!racer) throw refusal('refusal.notInRace');
  return playRace(play, actor, { race: racer.raceId });
}

/** The board on which the player is racing now. */
export function racingGame(play: Play, playerId: string): Game | null {
  const racer = latestRacer(play.db, playerId);
  return racer?.isRacing ? findGame(play.db, racer.gameId) : null;
}

export interface WinnersReplay extends Replay {
  readonly race: Race;
  readonly winnerId: string;
}

function winningLine(play: Play, id: number) {
  const race = currentRace(play, id);
  if (race.phase !== 'ended') throw refusal('refusal.raceStillOn', { use: 'replay' });
  const winner = winnerOf(racersIn(play.db, id));
  if (!winner?.line) throw refusal('refusal.raceHasNoWinner');
  const deal = dealOf(play, race);
  return { race, deal, winnerId: winner.playerId, steps: replay(deal.start, winner.line) };
}

/** To anyone but the winner it is help with that deal. */
export function showWinnersLine(
  play: Play,
  actor: Actor,
  { race: id }: OnRace,
): { start: Position; steps: readonly Step[] } {
  const { deal, winnerId, steps } = winningLine(play, id);
  if (winnerId !== actor.playerId) recordHelp(play, actor.playerId, deal);
  return { start: deal.start, steps };
}

/** The line counts as seen only once it has been drawn. */
export async function replayWinner(play: Play, actor: Actor, { race: id }: OnRace): Promise<WinnersReplay> {
  const { race, deal, winnerId, steps } = winningLine(play, id);
  const shown = await animateLine(play, actor, deal.start, steps);
  showWinnersLine(play, actor, { race: id });
  return { ...shown, race, winnerId };
}
