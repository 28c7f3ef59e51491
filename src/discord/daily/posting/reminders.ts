import { type APIChannel, type APIMessage, RequestMethod, Routes } from 'discord.js';
import type { DayWindow } from '../../../dates/day.ts';
import { findReminder, markReminder, REMIND_BEFORE_MS, remindersDue, streaksOf } from '../../../play/daily/index.ts';
import { playerWords } from '../../../play/player/index.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { Posting } from '../../posts/context.ts';
import { SendFailure } from '../../posts/sender.ts';
import { reminderView } from '../reminder-view.ts';
import { idAt, isPostOf, MARGIN_MS } from './history.ts';

const AT_ONCE = 8;

async function wentOut(posting: Posting, channelId: string, { day, closesAt }: DayWindow): Promise<boolean> {
  const query = new URLSearchParams({ after: String(idAt(closesAt - REMIND_BEFORE_MS - MARGIN_MS)), limit: '100' });
  const messages = await posting.outbox.send('extras', (request) =>
    request({ method: RequestMethod.Get, fullRoute: Routes.channelMessages(channelId), query }),
  );
  return (messages as APIMessage[]).some((message) => isPostOf(posting, day, 'stopReminders', message));
}

/** As with a daily post, the intent is recorded first, and one left in doubt is looked for before it is sent again. */
async function remind(posting: Posting, playerId: string, window: DayWindow): Promise<void> {
  const { play, outbox, ids } = posting;
  const { day } = window;
  const { id: channelId } = (await outbox.send('extras', (request) =>
    request({ method: RequestMethod.Post, fullRoute: Routes.userChannels(), body: { recipient_id: playerId } }),
  )) as APIChannel;
  const last = findReminder(play.db, playerId);
  if (last?.day === day && (await wentOut(posting, channelId, window)))
    return markReminder(play.db, playerId, day, 'sent');
  await outbox.send('extras', async (request) => {
    if (remindersDue(play, window, playerId).length === 0) return;
    const words = playerWords(play, { playerId, locale: last?.locale ?? undefined });
    const { body } = messagePayload(ids, reminderView(playerId, streaksOf(play, playerId).streak, window, words));
    const once = { nonce: `${BigInt(channelId).toString(36)}:${day}`, enforce_nonce: true };
    markReminder(play.db, playerId, day, 'intended');
    await request({
      method: RequestMethod.Post,
      fullRoute: Routes.channelMessages(channelId),
      body: { ...body, ...once },
    });
    markReminder(play.db, playerId, day, 'sent');
  });
}

/** A few at a time, so that no role queues behind them all. Rejects only for a fault of our own. */
export async function sendReminders(posting: Posting, window: DayWindow): Promise<void> {
  const { play, outbox } = posting;
  const due = remindersDue(play, window);
  const tryToRemind = (playerId: string) =>
    remind(posting, playerId, window).catch((error) => {
      if (!(error instanceof SendFailure)) throw error;
      if (error.kind === 'refused') markReminder(play.db, playerId, window.day, 'blocked');
    });
  while (due.length > 0 && outbox.isOpen) await Promise.all(due.splice(0, AT_ONCE).map(tryToRemind));
}
