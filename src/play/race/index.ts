// Races on one deal against the clock.
export { TooEarly, type WinnersReplay } from './board.ts';
export { currentRace } from './ending.ts';
export { RACE } from './feature.ts';
export { InAnotherRace, lastOfSeries, type Opened } from './lobby.ts';
export {
  changedRaces,
  type Onlooker,
  raceSeenBy,
  racesInSight,
  refuseUnlessInSight,
  type SeenRace,
  type SeenRacer,
} from './onlookers.ts';
export { notePresenceChanged } from './presence.ts';
export { winnerOf } from './racers.ts';
export {
  isRaceOpen,
  RACE_CALL_POST,
  RACE_POST,
  type Race,
  raceIdOfPost,
  raceSubject,
} from './races.ts';
export { type NamedRacer, type RaceReport, raceProgress, raceReport } from './report.ts';
export { MOST_MINUTES, MOST_RACERS, RACE_TERMS } from './terms.ts';
export { keepRaces, takeRaceCall } from './upkeep.ts';
