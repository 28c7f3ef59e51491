import { phrase } from '../../rules/phrase.ts';
import { type Feature, safe } from '../core/index.ts';
import {
  challengedDeals,
  eraseSomeChallenges,
  markChallengesIn,
  markChallengesNaming,
  markChallengesOf,
} from './challenge.ts';
import { withComparison } from './comparison.ts';
import { shareGame, shareOnceAMinute } from './share.ts';

export const SHARE = {
  commands: { share: safe(shareGame), tableShare: safe(shareOnceAMinute) },
  rankedDeals: challengedDeals,
  rankAtStake: (play, actor, { deal }) =>
    deal.number !== null && challengedDeals(play, actor, deal).length > 0 ? phrase('challenge.hintCosts') : null,
  view: withComparison,
  onRename: markChallengesOf,
  onHidden: markChallengesOf,
  onServerLanguage: markChallengesIn,
  eraseSome: eraseSomeChallenges,
  markPostsNaming: markChallengesNaming,
} satisfies Feature;
