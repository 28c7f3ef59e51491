import { type APIChannel, type APIMessage, RequestMethod, Routes } from 'discord.js';
import type { DayWindow } from '../../../dates/day.ts';
import { findReminder, markReminder, REMIND_BEFORE_MS, remindersDue, streaksOf } from '../../../play/daily/index.ts';
import { playerWords } from '../../../play/player/index.ts';
import type { Words } from '../../../words/words.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { View } from '../../interactions/view.ts';
import { footnote, lines, moment } from '../../interactions/words.ts';
import { type Poster, runOnce } from '../../posts/poster.ts';
import { SendFailure } from '../../posts/sender.ts';
import { idAt, isPostOf, MARGIN_MS, nonceOf } from './history.ts';

const AT_ONCE = 8;

async function wentOut(poster: Poster, channelId: string, { day, closesAt }: DayWindow): Promise<boolean> {
  const query = new URLSearchParams({ after: String(idAt(closesAt - REMIND_BEFORE_MS - MARGIN_MS)), limit: '100' });
  const messages = await poster.sender.request<APIMessage[]>('extras', {
    method: RequestMethod.Get,
    fullRoute: Routes.channelMessages(channelId),
    query,
  });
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
    const { body } = messagePayload(ids, reminderView(playerId, streaksOf(play, playerId).streak, window, words));
    const once = { nonce: nonceOf(channelId, day), enforce_nonce: true };
    markReminder(play, playerId, day, 'intended');
    await request({
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channelId),
      body: { ...body, ...once },
    });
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

function reminderView(player: string, streak: number, { day, closesAt }: DayWindow, words: Words): View {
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
