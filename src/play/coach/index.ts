// Whether a game can still be won, after every move, for players who ask.
export { giveVerdict } from './coach.ts';
export { COACH } from './feature.ts';
export { knownVerdict } from './findings.ts';
