// Shared wins, and challenges.
export {
  CHALLENGE_POST,
  type ChallengeBoard,
  challengeBoard,
  challengeOfPost,
  challengeSubject,
  countChallengeWin,
  joinChallenge,
} from './challenge.ts';
export { noteDare } from './comparison.ts';
export { SHARE } from './feature.ts';
export type { Share } from './share.ts';
