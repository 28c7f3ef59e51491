// Races on one deal against the clock.
export { TooEarly, type WinnersReplay } from './board.ts';
export { closeDueRaces, currentRace, rematchOf } from './ending.ts';
export { RACE } from './feature.ts';
export { InAnotherRace, type Presence } from './lobby.ts';
export {
  changedRaces,
  type Onlooker,
  raceProgress,
  raceSeenBy,
  racesInSight,
  refuseUnlessInSight,
  type SeenRace,
  type SeenRacer,
} from './onlookers.ts';
export { isRaceOpen, RACE_POST, raceIdOfPost, raceSubject } from './posts.ts';
export { type RaceRecord, raceRecord, winnerOf } from './racers.ts';
export type { Race } from './races.ts';
export { type NamedRacer, progressOfRacers, type RaceReport, raceReport } from './report.ts';
export { MOST_MINUTES, MOST_RACERS, RACE_TERMS } from './terms.ts';
