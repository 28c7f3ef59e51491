import { type Daily, findDaily } from '../store/dailies.ts';
import { crownsIn, guildStreak } from '../store/standings.ts';
import type { Play } from './context.ts';
import { addDays } from './day.ts';
import { type Leaderboard, leaderboard } from './standings.ts';

const CROWNS_NAMED = 10;

export interface Yesterday {
  readonly standings: Leaderboard;
  readonly crowns: ReturnType<typeof crownsIn>;
  /** Days in a row on which someone in the server won. */
  readonly streak: number;
}

/** What one server's post says about a day. */
export interface DailyNews {
  readonly daily: Daily;
  readonly standings: Leaderboard;
  /** Null if the bot did not run on the day before. */
  readonly yesterday: Yesterday | null;
}

export function dailyNews(play: Play, guildId: string, daily: Daily): DailyNews {
  const standingsOn = (day: string) => leaderboard(play, guildId, { span: 'day', day });
  const before = addDays(daily.day, -1);
  return {
    daily,
    standings: standingsOn(daily.day),
    yesterday: findDaily(play.db, before) && {
      standings: standingsOn(before),
      crowns: crownsIn(play.db, guildId, before, CROWNS_NAMED),
      streak: guildStreak(play.db, guildId, before),
    },
  };
}
