import { atomically } from '../../db/query.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { type Actor, type Play, Refusal, refusal } from '../core/index.ts';
import { createGame, type Deal, existingGame, type Game, loadDeal, openGame, replay } from '../game/index.ts';
import { animateLine, type Replay, recordHelp } from '../help/index.ts';
import { currentRace, storedRace } from './ending.ts';
import {
  findRacer,
  latestRacer,
  type Racer,
  racerAwaitingBoard,
  racersIn,
  ranked,
  updateRacer,
  winnerOf,
} from './racers.ts';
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
function boardOf(play: Play, actor: Actor, race: Race, racer: Racer): Game {
  if (race.startsAt === null) throw refusal('refusal.raceNotStarted');
  if (play.now() < race.startsAt) throw new TooEarly(race.startsAt - play.now());
  if (racer.gameId !== null) return existingGame(play, racer.gameId);
  return atomically(play.db, () => {
    const game = createGame(play, actor, { deal: dealOf(play, race), kind: 'race' });
    updateRacer(play.db, { ...racer, gameId: game.id });
    return game;
  });
}

export function playRace(play: Play, actor: Actor, { race: id }: OnRace): Game {
  const race = currentRace(play, id);
  const racer = findRacer(play.db, id, actor.playerId);
  if (!racer) throw refusal('refusal.notInRace');
  return atomically(play.db, () => openGame(play, actor, boardOf(play, actor, race, racer)));
}

/** The board of a race that has started since the player last opened a game. During the countdown it is refused. */
export function awaitedBoard(play: Play, actor: Actor): Game | null {
  const racer = racerAwaitingBoard(play.db, actor.playerId);
  return racer && playRace(play, actor, { race: racer.raceId });
}

const hasBegun = (play: Play, { startsAt }: Race) => startsAt !== null && startsAt <= play.now();

/** A game that is played on during the countdown is not chosen over the race. */
export function stopAwaitingBoard(play: Play, playerId: string): void {
  const racer = racerAwaitingBoard(play.db, playerId);
  if (!racer) return;
  const race = storedRace(play, racer.raceId);
  if (!racer.isRacing || hasBegun(play, race)) updateRacer(play.db, { ...racer, awaitsBoard: false });
}

export function playLatestRace(play: Play, actor: Actor): Game {
  const racer = latestRacer(play.db, actor.playerId);
  if (!racer) throw refusal('refusal.notInRace');
  return playRace(play, actor, { race: racer.raceId });
}

/** The board on which the player is racing now. */
export function racingGame(play: Play, playerId: string): Game | null {
  const racer = latestRacer(play.db, playerId);
  if (!racer?.isRacing) return null;
  const race = storedRace(play, racer.raceId);
  const actor = { playerId, guildId: race.guildId, venueId: race.venueId };
  return hasBegun(play, race) ? boardOf(play, actor, race, racer) : null;
}

export interface WinnersReplay extends Replay {
  readonly race: Race;
  readonly winnerId: string;
}

function winningLine(play: Play, id: number) {
  const race = currentRace(play, id);
  if (race.phase !== 'ended') throw refusal('refusal.raceStillOn', { use: 'replay' });
  const winner = winnerOf(ranked(racersIn(play.db, id)));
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
