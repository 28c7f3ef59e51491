import type { Difficulty } from '../../rules/par.ts';
import type { Play } from '../core/context.ts';
import { loadDeal } from '../game/deals.ts';
import type { Game } from '../game/game.ts';
import { nameOf } from '../player/names.ts';
import { isRunning, storedRace } from './ending.ts';
import { type Ranked, racerPlaying, racersIn, ranked } from './racers.ts';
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

export interface RacePlace {
  readonly race: Race;
  readonly isOver: boolean;
  readonly own: Ranked;
  readonly rivals: readonly Ranked[];
}

/** Where a game's player stands in its race. Null for any other kind of game. */
export function placeInRace(play: Play, game: Game): RacePlace | null {
  const racer = game.kind === 'race' ? racerPlaying(play.db, game.id) : null;
  if (!racer) return null;
  const race = storedRace(play, racer.raceId);
  const all = ranked(racersIn(play.db, race.id));
  const [own] = all.filter(({ seat }) => seat === racer.seat);
  return { race, isOver: !isRunning(play, race), own, rivals: all.filter((other) => other !== own) };
}
