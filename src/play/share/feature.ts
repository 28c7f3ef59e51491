import { type Feature, safe } from '../core/index.ts';
import {
  eraseSomeChallenges,
  isChallenge,
  markChallengesIn,
  markChallengesNaming,
  markChallengesOf,
} from './challenge.ts';
import { shareGame, shareOnceAMinute } from './share.ts';

export const SHARE = {
  commands: { share: safe(shareGame), tableShare: safe(shareOnceAMinute) },
  ranks: isChallenge,
  onRename: markChallengesOf,
  onHidden: markChallengesOf,
  onServerLanguage: markChallengesIn,
  eraseSome: eraseSomeChallenges,
  markPostsNaming: markChallengesNaming,
} satisfies Feature;
