// Whether a game can still be won, after every move, for players who ask.
export { COACH } from './feature.ts';
export { knownVerdict } from './findings.ts';
