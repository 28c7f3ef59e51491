import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIChannel,
  type APIMessage,
  CannotSendMessagesToThisUserErrorCodes,
  RESTJSONErrorCodes as Code,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { DayWindow } from '../../../dates/day.ts';
import {
  findReminder,
  isReminderDue,
  markReminder,
  REMIND_BEFORE_MS,
  remindersDue,
  saveReminderChannel,
  streaksOf,
} from '../../../play/daily/index.ts';
import { playerWords } from '../../../play/player/index.ts';
import type { Words } from '../../../words/words.ts';
import { isApiError, newMessage } from '../../connection/rest.ts';
import { messagePayload } from '../../interactions/payload.ts';
import type { Button, View } from '../../interactions/view.ts';
import { footnote, lines, moment } from '../../interactions/words.ts';
import { idAt, MARGIN_MS, NONCE_TRUSTED_MS } from '../../posts/history.ts';
import { allOrFirstFault, type Poster, REFUSAL_REST_MS, runOnce } from '../../posts/poster.ts';
import { SendFailure } from '../../posts/sender.ts';
import { playDayButton } from '../buttons.ts';
import { isPostOf, nonceOf } from './history.ts';

/** Discord publishes no limit for opening DMs. At these paces, the three hours have room for over 10,000 of each. */
const GAP_MS = { opening: 500, known: 100 };
/** The only refusals that say anything of the player. */
const BLOCKS = [...CannotSendMessagesToThisUserErrorCodes, Code.UnknownUser, Code.InvalidRecipients];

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

async function openChannel({ play, sender }: Poster, playerId: string): Promise<string> {
  const { id } = await sender.request<APIChannel>('extras', {
    method: RequestMethod.Post,
    fullRoute: Routes.userChannels(),
    body: { recipient_id: playerId },
  });
  saveReminderChannel(play, playerId, id);
  return id;
}

/** As with a daily post, the intent is recorded first, and one left in doubt is looked for before it is sent again. */
async function remind(poster: Poster, playerId: string, window: DayWindow): Promise<void> {
  const { play, sender, ids } = poster;
  const { day } = window;
  const last = findReminder(play, playerId);
  const channelId = last?.channelId ?? (await openChannel(poster, playerId));
  if (last?.day === day && (await wentOut(poster, channelId, window))) return markReminder(play, playerId, day, 'sent');
  let firstTryAt: number | undefined;
  await sender.send('extras', async (request) => {
    firstTryAt ??= play.now();
    if (play.now() - firstTryAt >= NONCE_TRUSTED_MS || !isReminderDue(play, window, playerId)) return;
    const words = playerWords(play, { playerId, locale: last?.locale ?? undefined });
    const view = reminderView(playerId, streaksOf(play, playerId).streak, window, words);
    const message = await newMessage(channelId, nonceOf(channelId, day), messagePayload(ids, view));
    markReminder(play, playerId, day, 'intended');
    await request(message);
    markReminder(play, playerId, day, 'sent');
  });
}

/** Makes what runs each minute, to send the reminders that are due. That rejects only for a fault of our own. */
export function createReminders(poster: Poster): (window: DayWindow) => Promise<void> {
  const { play, sender, log } = poster;
  /** From when a reminder that has failed may be tried again. */
  const retryAt = new Map<string, number>();

  /** Returns whether Discord has asked the bot to slow down. */
  function noteFailed(playerId: string, { day }: DayWindow, error: unknown): boolean {
    if (!(error instanceof SendFailure)) throw error;
    const { cause, kind, message } = error;
    if (isApiError(cause, ...BLOCKS)) {
      markReminder(play, playerId, day, 'blocked');
      return false;
    }
    // As after a move to another bot's token.
    const isChannelGone = isApiError(cause, Code.UnknownChannel, Code.MissingAccess);
    if (isChannelGone) saveReminderChannel(play, playerId, null);
    const isTooFast = kind === 'limited' || isApiError(cause, Code.OpeningDirectMessagesTooFast);
    const needsRest = kind === 'refused' && !isTooFast && (!isChannelGone || retryAt.has(playerId));
    retryAt.set(playerId, play.now() + (needsRest ? REFUSAL_REST_MS : 1));
    if (sender.isOpen) log.info({ reason: message }, 'A reminder failed, and will be tried again');
    return isTooFast;
  }

  /** One at a time, which leaves the sender's turns to posts. Those that have failed go last, and so hold up nobody. */
  async function sendInTurn(window: DayWindow, pace: keyof typeof GAP_MS): Promise<void> {
    const from = (playerId: string) => retryAt.get(playerId) ?? 0;
    const due = remindersDue(play, window, pace === 'known').filter((playerId) => from(playerId) <= play.now());
    for (const [index, playerId] of due.sort((a, b) => from(a) - from(b)).entries()) {
      if (index > 0) await sleep(GAP_MS[pace]);
      if (!sender.isOpen || play.now() >= window.closesAt) return;
      if (!isReminderDue(play, window, playerId)) continue;
      try {
        // Once their conversation is open, the next minute finds the player among the known.
        await runOnce(poster, `reminder ${playerId}`, () => remind(poster, playerId, window));
      } catch (error) {
        if (noteFailed(playerId, window, error)) return;
      }
    }
  }

  return (window) => {
    if (window.closesAt - play.now() > REMIND_BEFORE_MS) retryAt.clear();
    const paces = ['known', 'opening'] as const;
    return allOrFirstFault(paces.map((pace) => runOnce(poster, `reminders ${pace}`, () => sendInTurn(window, pace))));
  };
}
