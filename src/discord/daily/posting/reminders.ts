import { type APIChannel, type APIMessage, RequestMethod, Routes } from 'discord.js';
import type { DayWindow } from '../../../dates/day.ts';
import { findReminder, markReminder, REMIND_BEFORE_MS, remindersDue, streaksOf } from '../../../play/daily/index.ts';
import { playerWords } from '../../../play/player/index.ts';
import type { Words } from '../../../words/words.ts';
import { newMessage } from '../../connection/rest.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { Button, View } from '../../interactions/view.ts';
import { footnote, lines, moment } from '../../interactions/words.ts';
import { type Poster, runOnce } from '../../posts/poster.ts';
import { SendFailure } from '../../posts/sender.ts';
import { playDayButton } from '../buttons.ts';
import { idAt, isPostOf, MARGIN_MS, nonceOf } from './history.ts';

const AT_ONCE = 8;

function reminderView(player: string, streak: number, { day, closesAt }: DayWindow, words: Words): View {
  const stop: Button = { label: words.say('button.stopReminders'), action: { do: 'stopReminders', player } };
  return {
    content: lines(
      `🔥 ${words.say('reminder.text', { count: streak, fromNow: moment(closesAt, 'R') })}`,
      footnote(words.say('reminder.toBeRanked')),
    ),
    rows: [[playDayButton(day, words), stop]],
  };
}

async function wentOut(poster: Poster, channelId: string, { day, closesAt }: DayWindow): Promise<boolean> {
  const query = new URLSearchParams({ after: String(idAt(closesAt - REMIND_BEFORE_MS - MARGIN_MS)), limit: '100' });
  const messages = await poster.sender.get<APIMessage[]>('extras', Routes.channelMessages(channelId), query);
  return messages.some((message) => isPostOf(poster, day, 'stopReminders', message));
}

/** As with a daily post, the intent is recorded first, and one left in doubt is looked for before it is sent again. */
async function remind(poster: Poster, playerId: string, window: DayWindow): Promise<void> {
  const { play, sender, ids } = poster;
  const { day } = window;
  const { id: channelId } = await sender.request<APIChannel>('extras', {
    method: RequestMethod.Post,
    fullRoute: Routes.userChannels(),
    body: { recipient_id: playerId },
  });
  const last = findReminder(play, playerId);
  if (last?.day === day && (await wentOut(poster, channelId, window))) return markReminder(play, playerId, day, 'sent');
  await sender.send('extras', async (request) => {
    if (remindersDue(play, window, playerId).length === 0) return;
    const words = playerWords(play, { playerId, locale: last?.locale ?? undefined });
    const view = reminderView(playerId, streaksOf(play, playerId).streak, window, words);
    const message = await newMessage(channelId, nonceOf(channelId, day), messagePayload(ids, view));
    markReminder(play, playerId, day, 'intended');
    await request(message);
    markReminder(play, playerId, day, 'sent');
  });
}

/** A few at a time, so that no role queues behind them all. Rejects only for a fault of our own. */
export function sendReminders(poster: Poster, window: DayWindow): Promise<void> {
  const { play, sender } = poster;
  const tryToRemind = (playerId: string) =>
    remind(poster, playerId, window).catch((error) => {
      if (!(error instanceof SendFailure)) throw error;
      if (error.kind === 'refused') markReminder(play, playerId, window.day, 'blocked');
    });
  return runOnce(poster, 'reminders', async () => {
    const due = remindersDue(play, window);
    while (due.length > 0 && sender.isOpen) await Promise.all(due.splice(0, AT_ONCE).map(tryToRemind));
  });
}
