// Races on one deal against the clock.
export { TooEarly, type WinnersReplay } from './board.ts';
export { closeDueRaces, currentRace, rematchOf } from './ending.ts';
export { RACE } from './feature.ts';
export { hostOf, InAnotherRace } from './lobby.ts';
export { isRaceOpen, RACE_POST, raceIdOfPost, raceSubject } from './posts.ts';
export { latestRacer, progressOf, type RaceRecord, raceRecord, racerPlaying, winnerOf } from './racers.ts';
export { findRace, latestRaceIn, type Race } from './races.ts';
export { type NamedRacer, progressOfRacers, type RaceReport, raceReport } from './report.ts';
export { MOST_MINUTES, MOST_RACERS } from './terms.ts';
