import type { DayWindow } from '../../dates/day.ts';
import type { Words } from '../../words/words.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines, moment } from '../interactions/words.ts';

export function reminderView(player: string, streak: number, { day, closesAt }: DayWindow, words: Words): View {
  return {
    content: lines(
      `🔥 ${words.say('reminder.text', { count: streak, fromNow: moment(closesAt, 'R') })}`,
      footnote(words.say('reminder.toBeRanked')),
    ),
    rows: [
      [
        { label: words.say('button.playDaily'), action: { do: 'daily', day }, style: 'primary' },
        { label: words.say('button.stopReminders'), action: { do: 'stopReminders', player } },
      ],
    ],
  };
}
