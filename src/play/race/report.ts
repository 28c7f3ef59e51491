import type { Difficulty } from '../../rules/par.ts';
import type { Play } from '../core/index.ts';
import { loadDeal } from '../game/index.ts';
import { nameOf } from '../player/index.ts';
import { storedRace } from './ending.ts';
import { type Progress, progressOf, type Ranked, racersIn, ranked } from './racers.ts';
import type { Race } from './races.ts';

export type NamedRacer = Ranked & { readonly name: string | null };

/** What anyone may know of a race. It has no room for a card. */
export interface RaceReport {
  readonly race: Race;
  readonly difficulty: Difficulty | null;
  /** By rank, which in a lobby is the order of joining. */
  readonly racers: readonly NamedRacer[];
}

export function raceReport(play: Play, id: number): RaceReport {
  const race = storedRace(play, id);
  const isDealt = race.startsAt !== null && race.dealId !== null;
  return {
    race,
    difficulty: isDealt ? loadDeal(play.db, race.dealId).difficulty : race.difficulty,
    racers: ranked(racersIn(play.db, id)).map((racer) => ({
      ...racer,
      name: nameOf(play, race.venueId, racer.playerId),
    })),
  };
}

/** For each racer by rank, their cards home from each moment on. */
export function raceProgress(play: Play, id: number): Progress[] {
  return raceReport(play, id).racers.map((racer) => progressOf(play.db, racer));
}
