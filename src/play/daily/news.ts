import { addDays } from '../../dates/day.ts';
import type { Play } from '../core/index.ts';
import { type Named, wantChecked } from '../player/index.ts';
import { type Daily, findDaily } from './days.ts';
import { countTried } from './results.ts';
import { countAbove, guildStreak, latePeriod, topRanks } from './scores.ts';
import { settleBonuses } from './season/bonus.ts';
import { closingsDue, closingsOn } from './season/closings.ts';
import { type Period, periodStoredAs } from './season/periods.ts';
import { type Leaderboard, standingsPage, tiedBelow } from './standings.ts';

/** Ties can put any number of players on the podium. */
export const MOST_ROWS = 5;
const PODIUM_RANKS = 3;

/** The first few rows of a period's standings. */
export interface TopRows extends Leaderboard {
  /** The players left out who share the rank of the last row. */
  readonly moreTied: number;
  /** How many opened a day's deal. */
  readonly tried?: number;
}

export interface Yesterday {
  readonly standings: TopRows;
  /** How many won, in time or late. */
  readonly crowns: number;
  /** Days in a row on which someone in the server won. */
  readonly streak: number;
}

/** What one server's post says about a day. */
export interface DailyNews {
  readonly daily: Daily;
  readonly standings: TopRows;
  /** Null if the bot did not run on the day before. */
  readonly yesterday: Yesterday | null;
  /** The podiums of the month and the week that this post is the first to follow. */
  readonly closed: readonly TopRows[];
}

function topRows(play: Play, guildId: string, period: Period, lowestRank: number): TopRows {
  const standings = standingsPage(play, guildId, period);
  const rows = standings.rows.filter(({ rank }) => rank <= lowestRank).slice(0, MOST_ROWS);
  wantChecked(play, guildId, rows);
  return { ...standings, rows, moreTied: tiedBelow(play, guildId, standings, rows.length) };
}

export function podiumOf(play: Play, guildId: string, period: Period): TopRows {
  return topRows(play, guildId, period, PODIUM_RANKS);
}

function dayRows(play: Play, guildId: string, day: string, lowestRank: number): TopRows {
  return { ...topRows(play, guildId, { span: 'day', day }, lowestRank), tried: countTried(play.db, guildId, day) };
}

function yesterdayIn(play: Play, guildId: string, day: string): Yesterday {
  const standings = dayRows(play, guildId, day, PODIUM_RANKS);
  return {
    standings,
    crowns: standings.players + countAbove(play.db, { guildId, period: latePeriod(day) }),
    streak: guildStreak(play.db, guildId, day),
  };
}

export function dailyNews(play: Play, guildId: string, daily: Daily): DailyNews {
  const before = addDays(daily.day, -1);
  return {
    daily,
    standings: dayRows(play, guildId, daily.day, MOST_ROWS),
    yesterday: findDaily(play.db, before) && yesterdayIn(play, guildId, before),
    closed: closingsOn(play.db, guildId, daily.day)
      .map((name) => podiumOf(play, guildId, periodStoredAs(name)))
      .filter(({ players }) => players > 0),
  };
}

function podiumPlayers({ db }: Play, guildId: string, period: string): Named[] {
  const players: Named[] = [];
  for (const row of topRanks(db, { guildId, period }, PODIUM_RANKS)) if (players.push(row) === MOST_ROWS) break;
  return players;
}

/** Those on the podiums of the week and the month that a day's post, which is still to be sent, would close. */
export function closingPlayers(play: Play, guildId: string, day: string): Named[] {
  return closingsDue(play.db, guildId, day).flatMap((period) => podiumPlayers(play, guildId, period));
}

/** All to whom such a post would give a final place. */
export async function playersToHonour(play: Play, guildId: string, day: string): Promise<Named[]> {
  await settleBonuses(play, guildId);
  return [...closingPlayers(play, guildId, day), ...podiumPlayers(play, guildId, addDays(day, -1))];
}
