import { type Feature, safe } from '../core/index.ts';
import {
  challengedDeals,
  eraseSomeChallenges,
  markChallengesIn,
  markChallengesNaming,
  markChallengesOf,
} from './challenge.ts';
import { shareGame, shareOnceAMinute } from './share.ts';

export const SHARE = {
  commands: { share: safe(shareGame), tableShare: safe(shareOnceAMinute) },
  rankedDeals: challengedDeals,
  onRename: markChallengesOf,
  onHidden: markChallengesOf,
  onServerLanguage: markChallengesIn,
  eraseSome: eraseSomeChallenges,
  markPostsNaming: markChallengesNaming,
} satisfies Feature;
