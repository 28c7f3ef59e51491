// Shared wins, and challenges.
export {
  type Challenge,
  type ChallengeBoard,
  type ChallengePost,
  challengeBoard,
  countChallengeWin,
  joinChallenge,
  rememberChallengePost,
} from './challenge.ts';
export { SHARE } from './feature.ts';
export type { Share } from './share.ts';
