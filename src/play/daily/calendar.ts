import { type DatePeriod, type DayWindow, daysFrom, daysOf, lastDayOf, monthStart } from '../../dates/day.ts';
import { scalars } from '../../db/query.ts';
import type { Play } from '../core/index.ts';
import { countedDays } from './days.ts';
import { today } from './deal.ts';
import { isAtStake } from './phase.ts';
import { daysWon } from './results.ts';
import { type Streaks, streaksOf } from './streaks.ts';

interface MarkedDay {
  readonly day: string;
  readonly mark: 'crown' | 'missed' | 'none';
}

/** A day is missed only if it would have ended a streak. */
export function markedDays(play: Play, playerId: string, first: string, last = today(play).day): MarkedDay[] {
  const won = new Set(daysWon(play.db, playerId));
  const [firstWin] = won;
  const counted = new Set(countedDays(play.db, play.now()));
  return daysFrom(first, last).map((day) => {
    if (won.has(day)) return { day, mark: 'crown' };
    const missed = firstWin !== undefined && day > firstWin && counted.has(day) && !isAtStake(play, playerId, day);
    return { day, mark: missed ? 'missed' : 'none' };
  });
}

export interface Calendar extends Streaks {
  readonly today: DayWindow;
  /** `wonLater` is a day whose deal was won as practice, with no crown. */
  readonly days: readonly { readonly day: string; readonly mark: MarkedDay['mark'] | 'wonLater' }[];
}

const DEALS_WON = `SELECT day FROM dailies WHERE day BETWEEN ? AND ? AND EXISTS
  (SELECT 1 FROM games WHERE player_id = ? AND deal_id = dailies.deal_id AND best_moves IS NOT NULL)`;

/** The first day of a week or month whose deal the player has yet to win, so that asking again works through it. */
export function dayToPlay(play: Play, playerId: string, period: DatePeriod): string {
  const open = today(play).day;
  const won = scalars<string>(play.db, DEALS_WON, period.day, lastDayOf(period), playerId);
  return daysOf(period).find((day) => day <= open && !won.includes(day)) ?? period.day;
}

/** The month that holds `day`, or else this one, as far as it has come. */
export function calendarOf(play: Play, playerId: string, day?: string): Calendar {
  const open = today(play);
  const first = monthStart(day ?? open.day);
  const last = first < monthStart(open.day) ? lastDayOf({ span: 'month', day: first }) : open.day;
  const dealsWon = scalars<string>(play.db, DEALS_WON, first, last, playerId);
  const days = markedDays(play, playerId, first, last).map((each) =>
    each.mark !== 'crown' && dealsWon.includes(each.day) ? ({ ...each, mark: 'wonLater' } as const) : each,
  );
  return { ...streaksOf(play, playerId), today: open, days };
}
