import type { Play } from '../../play/core/index.ts';
import { periodStoredAs } from '../../play/daily/index.ts';
import { PUZZLE_PERIOD } from '../../play/posts/index.ts';
import type { Words } from '../../words/words.ts';
import type { View } from '../interactions/view.ts';
import { publicPuzzleStandingsView } from '../puzzle/standings.ts';
import { publicLeaderboardView } from './leaderboard.ts';

/** A public leaderboard as it should read now, by the name under which its post is stored. */
export function postedStandingsView(play: Play, guildId: string, period: string, words: Words): View {
  if (period === PUZZLE_PERIOD) return publicPuzzleStandingsView(play, guildId, words);
  return publicLeaderboardView(play, guildId, periodStoredAs(period), words);
}
