import { type Feature, safe } from '../core/index.ts';
import { markChallengePosts } from '../posts/index.ts';
import { shareGame, shareOnceAMinute } from './share.ts';

export const SHARE = {
  commands: { share: safe(shareGame), tableShare: safe(shareOnceAMinute) },
  onRename: ({ db }, venueId, playerId) => markChallengePosts(db, playerId, null, venueId),
  onHidden: ({ db }, guildId, playerId) => markChallengePosts(db, playerId, null, guildId),
} satisfies Feature;
