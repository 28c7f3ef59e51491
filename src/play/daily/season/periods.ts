import { mondayOf } from '../../../dates/day.ts';
import type { Play } from '../../core/index.ts';
import { openedDayBefore } from '../days.ts';
import { today } from '../deal.ts';

/** The day, week or month that holds `day`, or all time. */
export interface Period {
  readonly span: 'day' | 'week' | 'month' | 'all';
  readonly day: string;
}

/** The name under which a period's standings are stored. */
export function storedName({ span, day }: Period): string {
  if (span === 'week') return `week ${mondayOf(day)}`;
  if (span === 'month') return `month ${day.slice(0, 7)}`;
  return span === 'day' ? day : 'all';
}

/** The names under which the standings of a day's week, month and all time are stored. */
export function periodsOf(day: string): { week: string; month: string; all: string } {
  return { week: storedName({ span: 'week', day }), month: storedName({ span: 'month', day }), all: 'all' };
}

/** The period of that name, by its first day. */
export function periodStoredAs(name: string): Period {
  const [span, start] = name.split(' ');
  if (span === 'week') return { span, day: start };
  if (span === 'month') return { span, day: `${start}-01` };
  return span === 'all' ? { span, day: '1970-01-01' } : { span: 'day', day: name };
}

export function isOver(play: Play, period: Period, openDay = today(play).day): boolean {
  return storedName(period) < storedName({ span: period.span, day: openDay });
}

/** The last day, week or month to close in which the bot ran. */
export function lastClosed(play: Play, span: Exclude<Period['span'], 'all'>): Period | null {
  const current = periodStoredAs(storedName({ span, day: today(play).day }));
  const day = openedDayBefore(play.db, current.day);
  return day === null ? null : { span, day };
}
