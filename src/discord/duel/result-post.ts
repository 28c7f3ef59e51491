// The post that ends a duel pings, so it is never sent twice. Its intent is written first, and a post in doubt goes
// again only under its nonce, or once the channel shows that it is not there.

import type { APIMessage } from 'discord.js';
import {
  currentDuel,
  DUEL_RESULT_POST,
  type Duel,
  duelSubject,
  duelsOwingResults,
  owedResult,
  setIntent,
  settleResult,
} from '../../play/duel/index.ts';
import type { Words } from '../../words/words.ts';
import { newMessage } from '../connection/rest.ts';
import { isBlocked, MadePrivate } from '../interactions/auto-mod.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { wordsIn } from '../posts/access.ts';
import { actionsOn, findInHistory, nonceCovers } from '../posts/history.ts';
import { followUp, mayWrite } from '../posts/post-into.ts';
import { forServers, inLine, type Poster, rememberSubject, runOnce, type Token } from '../posts/poster.ts';
import { noteShutOut, playerKey, tokenFor } from '../posts/reach.ts';
import { SendFailure } from '../posts/sender.ts';
import { resultPostView } from './duel-view.ts';

const nonceOf = ({ id }: Duel) => `duel${id}`;

interface Sent {
  readonly messageId: string;
  readonly content: string;
  readonly words: Words;
}

/** With no message, it has not gone out or its id is not known. */
function settle(poster: Poster, duel: Duel, sent?: Sent): void {
  const subject = duelSubject(duel.id, DUEL_RESULT_POST);
  if (sent) rememberSubject(poster, sent.words, { ...duel, messageId: sent.messageId }, subject, sent.content);
  settleResult(poster.play, duel.id);
  poster.unanswered.delete(nonceOf(duel));
}

/** The duel's own message has Rematch too by now, but beside Result. */
function isResultPost(poster: Poster, { id }: Duel, message: APIMessage): boolean {
  const steps = actionsOn(poster, message).flatMap((action) =>
    action?.do === 'duel' && action.id === id ? action.step : [],
  );
  return steps.join() === 'rematch';
}

async function resolveDoubt(poster: Poster, duel: Duel, intendedAt: number): Promise<void> {
  const { id, venueId: guildId, channelId } = duel;
  const isIt = (message: APIMessage) => isResultPost(poster, duel, message);
  const found = await findInHistory(poster, 'posts', { guildId, channelId, from: intendedAt, to: intendedAt, isIt });
  if (found === 'absent') return setIntent(poster.play, id, null);
  // The channel may be readable later, as after an outage.
  if (found === 'unknown') return;
  settle(poster, duel, { messageId: found.id, content: found.content, words: wordsIn(poster, guildId) });
}

/** Null also while the post is in doubt and its nonce no longer covers it. */
function sendable(poster: Poster, duel: Duel) {
  const owed = owedResult(poster.play, duel.id);
  return owed && (owed.intendedAt === null || nonceCovers(poster, nonceOf(duel), owed.intendedAt)) ? owed : null;
}

/** `send` gives the message's id, if it learns that. */
async function sendOnce(poster: Poster, duel: Duel, words: Words, send: (view: View) => Promise<string | undefined>) {
  const { play } = poster;
  const owed = sendable(poster, duel);
  if (!owed) return;
  const view = resultPostView(poster, duel.id, words);
  if (owed.intendedAt === null) setIntent(play, duel.id, play.now());
  const messageId = await send(view).catch((error) => {
    const mayBeOut = owed.intendedAt !== null || (error instanceof SendFailure && error.kind === 'unsure');
    if (!mayBeOut) setIntent(play, duel.id, null);
    throw error;
  });
  settle(poster, duel, messageId ? { messageId, content: view.content, words } : undefined);
}

function sendAsBot(poster: Poster, duel: Duel): Promise<void> {
  const { sender, ids, nameFilter, unanswered } = poster;
  const [{ channelId }, nonce] = [duel, nonceOf(duel)];
  return sender.send('posts', (request) =>
    sendOnce(poster, duel, wordsIn(poster, duel.venueId), (view) =>
      nameFilter.send(channelId, view, async (shown) => {
        unanswered.add(nonce);
        return ((await request(await newMessage(channelId, nonce, messagePayload(ids, shown)))) as APIMessage).id;
      }),
    ),
  );
}

/** In a user install a token has five follow-ups. That one is refused says nothing of the next. */
const spent = new WeakSet<Token>();

/** A follow-up has no nonce, so it never stands in for a post that is in doubt. */
async function sendByToken(poster: Poster, duel: Duel): Promise<void> {
  const { channelId, duellists } = duel;
  const token = duellists
    .flatMap(({ playerId }) => tokenFor(poster, playerKey(channelId, playerId)) ?? [])
    .find((each) => !spent.has(each));
  if (!token || owedResult(poster.play, duel.id)?.intendedAt !== null) return;
  await sendOnce(poster, duel, token.words, (view) => followUp(poster, channelId, token, view)).catch((error) => {
    if (!(error instanceof SendFailure) || error.kind !== 'refused' || isBlocked(error)) throw error;
    spent.add(token);
    return sendByToken(poster, duel);
  });
}

/** Where there is no way to the channel, or the failure is a passing one, the post stays owed. */
async function deliver(poster: Poster, duel: Duel): Promise<void> {
  const owed = poster.sender.isOpen && owedResult(poster.play, duel.id);
  if (!owed) return;
  try {
    if (owed.intendedAt !== null) await resolveDoubt(poster, duel, owed.intendedAt);
    if (sendable(poster, duel)) await (mayWrite(poster, duel) ? sendAsBot : sendByToken)(poster, duel);
  } catch (error) {
    if (!(error instanceof SendFailure || error instanceof MadePrivate)) throw error;
    poster.log.info({ guildId: duel.venueId, reason: error.message }, "A duel's result could not be posted");
    if (error instanceof MadePrivate || (error.kind === 'refused' && !noteShutOut(poster, duel, error)))
      settle(poster, duel);
  }
}

export async function postResult(poster: Poster, id: number): Promise<void> {
  const duel = currentDuel(poster.play, id);
  return runOnce(poster, nonceOf(duel), () => inLine(poster, `post ${duel.channelId}`, () => deliver(poster, duel)));
}

/** With no channel named, those that the bot can post by itself. */
export function postOwedResults(poster: Poster, channelId?: string): Promise<void> {
  return forServers(poster, duelsOwingResults(poster.play, channelId), (id) => postResult(poster, id));
}
