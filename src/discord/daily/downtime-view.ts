import { addDays } from '../../dates/day.ts';
import type { Play } from '../../play/core/index.ts';
import { forgivenDays, type Outage, type Outages, RECORD_DAYS, recentOutages, today } from '../../play/daily/index.ts';
import type { Part, Words } from '../../words/words.ts';
import { lines, moment } from '../interactions/words.ts';

/** Of outages, and of runs of forgiven days. */
const MOST_LISTED = 3;

function outageLines({ since, outages }: Outages, words: Words): string {
  if (outages.length === 0) return words.say('admin.noOutage', { since: moment(since, 'f') });
  const duration = words.duration(outages.reduce((total, { from, to }) => total + to - from, 0));
  const line = ({ from, to }: Outage) =>
    words.say('withAside', { text: `- ${moment(from, 'f')} – ${moment(to, 'f')}`, aside: words.duration(to - from) });
  // The longest explain the forgiven days, and the latest is what an admin has just noticed.
  const [latest, ...earlier] = outages;
  const longest = earlier.toSorted((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST_LISTED - 1);
  return lines(
    words.say('admin.outages', { count: outages.length, days: RECORD_DAYS, duration }),
    outages.length > MOST_LISTED && words.say('admin.someOutages'),
    ...[latest, ...longest.sort((a, b) => b.to - a.to)].map(line),
  );
}

function forgivenLine(days: readonly string[], words: Words): Part {
  const runs: string[][] = [];
  for (const day of days) {
    if (days.includes(addDays(day, -1))) runs.at(-1)?.push(day);
    else runs.push([day]);
  }
  const listed = runs.slice(-MOST_LISTED).map((run) => {
    const ends = run.length > 1 ? [run[0], run[run.length - 1]] : run;
    return ends.map((day) => words.tell({ day })).join(' – ');
  });
  const count = runs.slice(0, -MOST_LISTED).flat().length;
  if (count > 0) listed.push(words.say('admin.earlierDays', { count }));
  return days.length > 0 && words.say('admin.forgiven', { days: listed });
}

/** When the bot was down, and what that has meant for streaks. */
export function downtimeText(play: Play, words: Words): string {
  const days = forgivenDays(play);
  const isTodayForgiven = days.at(-1) === today(play).day;
  return lines(
    outageLines(recentOutages(play), words),
    forgivenLine(isTodayForgiven ? days.slice(0, -1) : days, words),
    isTodayForgiven && words.say('admin.todayForgiven'),
  );
}
