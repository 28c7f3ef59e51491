import { DAILY_POSTS } from './daily/posts.ts';
import { PLAYER_POSTS } from './player/forget.ts';
import type { FeaturePosts } from './posts/poster.ts';
import { PUZZLE_POSTS } from './puzzle/standings.ts';
import { RACE_POSTS } from './race/race-view.ts';
import { SHARE_POSTS } from './share/posts.ts';

/** What each feature sends unasked. */
export const POSTING_FEATURES: readonly FeaturePosts[] = [
  PLAYER_POSTS,
  SHARE_POSTS,
  DAILY_POSTS,
  RACE_POSTS,
  PUZZLE_POSTS,
];
