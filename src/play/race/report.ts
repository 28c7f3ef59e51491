import type { Difficulty } from '../../rules/par.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import type { Play } from '../core/index.ts';
import { loadDeal } from '../game/index.ts';
import { nameOf } from '../player/index.ts';
import { isCalledOff } from './clock.ts';
import { storedRace } from './ending.ts';
import { racersPresent } from './presence.ts';
import { hasMedal, type Progress, progressOf, type Ranked, ranked, winnerOf } from './racers.ts';
import type { Race } from './races.ts';

export type NamedRacer = Ranked & { readonly name: string | null; readonly hasMedal: boolean };

/** What anyone may know of a race. It has no room for a card. */
export interface RaceReport {
  readonly race: Race;
  readonly difficulty: Difficulty | null;
  /** What stands in place of a winner, once the race has ended without one. */
  readonly noWinner: Phrase | null;
  /** By rank, which in a lobby is the order of joining. */
  readonly racers: readonly NamedRacer[];
}

function whyNoWinner(race: Race, racers: readonly Ranked[]): Phrase | null {
  if (race.phase !== 'ended' || winnerOf(racers)) return null;
  if (isCalledOff(race)) return phrase('race.calledOff');
  // The winner may have been forgotten.
  return phrase(racers[0]?.rank === 1 ? 'race.nobodyFinished' : 'race.over');
}

export function raceReport(play: Play, id: number): RaceReport {
  const race = storedRace(play, id);
  const isDealt = race.startsAt !== null && race.dealId !== null;
  const racers = ranked(racersPresent(play, id));
  return {
    race,
    difficulty: isDealt ? loadDeal(play.db, race.dealId).difficulty : race.difficulty,
    noWinner: whyNoWinner(race, racers),
    racers: racers.map((racer) => ({
      ...racer,
      name: nameOf(play, race.venueId, racer.playerId),
      hasMedal: hasMedal(racer),
    })),
  };
}

/** For each racer by rank, their cards home from each moment on. */
export function raceProgress(play: Play, id: number): Progress[] {
  return raceReport(play, id).racers.map((racer) => progressOf(play.db, racer));
}
