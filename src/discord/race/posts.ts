import { randomBytes } from 'node:crypto';
import { type APIMessage, RequestMethod, type RouteLike } from 'discord.js';
import type { Change, Play } from '../../play/core/index.ts';
import { findPosts, markPosts, type Post, rememberPost, rescheduleEdits } from '../../play/posts/index.ts';
import {
  isRaceOpen,
  RACE_CALL_POST,
  RACE_POST,
  raceIdOfPost,
  raceReport,
  raceSubject,
  takeRaceCall,
} from '../../play/race/index.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Words } from '../../words/words.ts';
import { newMessage } from '../connection/rest.ts';
import { messagePayload } from '../interactions/payload.ts';
import type { View } from '../interactions/view.ts';
import { lines, mention, moment } from '../interactions/words.ts';
import { tableButtons } from '../player/table.ts';
import { botLacks, wordsIn } from '../posts/access.ts';
import { tokenFor } from '../posts/edits.ts';
import { type FeaturePosts, type Poster, runOnce } from '../posts/poster.ts';
import { SendFailure } from '../posts/sender.ts';
import { raceButton } from './buttons.ts';
import { FLAG, racePostText, racePostView } from './race-view.ts';

/** Tries no more after a request that may have gone out: unlike a bot's own message, a follow-up has no nonce. */
function followUp({ sender }: Poster, webhook: RouteLike, { body }: { body: object }): Promise<unknown> {
  return sender.send('urgent', (request) =>
    request({ method: RequestMethod.Post, fullRoute: webhook, auth: false, body }).catch((failure: SendFailure) => {
      if (failure.kind !== 'unsure') throw failure;
    }),
  );
}

function mayWriteIn({ client }: Poster, { venueId, channelId, inChannel }: Post): boolean {
  const guild = client.guilds.cache.get(venueId);
  const channel = guild?.channels.cache.get(channelId);
  if (!inChannel || !guild || !channel) return false;
  return !botLacks(guild, channelId, ['ViewChannel', channel.isThread() ? 'SendMessagesInThreads' : 'SendMessages']);
}

/** Sends a message to a post's channel: as the bot where it may, and else by the token that last wrote the post. */
async function postBeside(poster: Poster, post: Post, nonce: string, draw: (words: Words) => View): Promise<void> {
  const { play, client, sender, ids, tokens, log } = poster;
  const token = tokenFor(poster, post);
  const asBot = mayWriteIn(poster, post);
  const words = client.guilds.cache.has(post.venueId) || !token ? wordsIn(poster, post.venueId) : token.words;
  const view = draw(words);
  const payload = messagePayload(ids, view);
  const webhook = token?.route.replace(/\/messages\/[^/]+$/, '') as RouteLike | undefined;
  const sending = asBot
    ? sender.request('urgent', await newMessage(post.channelId, nonce, payload))
    : webhook && followUp(poster, webhook, payload);
  const message = (await sending?.catch((error) => {
    if (!(error instanceof SendFailure)) throw error;
    log.info({ guildId: post.venueId, reason: error.message }, "A race's message could not be sent");
  })) as APIMessage | undefined;
  if (!message || !view.about) return;
  const place = { ...post, messageId: message.id };
  if (token && !asBot) tokens.set(message.id, { ...token, route: `${webhook}/messages/${message.id}` as RouteLike });
  rememberPost(play, place, view.about);
  // While it was on its way, a change had no post to mark.
  if (draw(words).content !== view.content) markPosts(play, { messageId: message.id, kind: view.about.kind });
}

/** Has `send` give a lobby its message. Null if it has one, or one is on its way. */
export function postLobbyOnce(poster: Poster, raceId: number, send: () => Promise<unknown>): Promise<void> | null {
  const key = `lobby ${raceId}`;
  if (poster.running.has(key) || findPosts(poster.play, raceSubject(raceId)).length > 0) return null;
  return runOnce(poster, key, async () => void (await send()));
}

type CallReason = NonNullable<ReturnType<typeof takeRaceCall>>;

/** A call names the racers, so where only a token reaches it, it goes before that expires. */
const CALL_BY_TOKEN_MS = 2 * 60_000;

/** An edit pings nobody, so this is a message of its own. */
function callView(play: Play, raceId: number, why: CallReason, words: Words): View {
  const { race, racers } = raceReport(play, raceId);
  const called = racers.filter(({ isRacing }) => isRacing).map(({ playerId }) => playerId);
  const text =
    why === 'start'
      ? words.say('race.callStart', { fromNow: moment(race.startsAt ?? 0, 'R') })
      : words.say('race.callResume', { fromNow: moment(race.resumesAt, 'R') });
  return {
    content: lines(`${FLAG} ${text}`, called.map(mention).join(' ')),
    rows: [[raceButton(race, 'play', words), ...tableButtons(play, 'race', words)]],
    isPublic: true,
    pingUsers: called,
    about: { kind: RACE_CALL_POST, key: String(raceId), detail: why },
  };
}

function sendWhatIsDue(poster: Poster, change: Change): Promise<void> | null {
  const { play } = poster;
  if (change.kind === 'rematchAtTable') {
    const { raceId, afterId } = change;
    const [post] = findPosts(play, raceSubject(afterId));
    const draw = (words: Words) => racePostView(play, raceId, words);
    return post ? postLobbyOnce(poster, raceId, () => postBeside(poster, post, `lobby${raceId}`, draw)) : null;
  }
  const why = change.kind === 'race' && poster.sender.isOpen && takeRaceCall(play, change.raceId);
  if (!why) return null;
  const [post] = findPosts(play, raceSubject(change.raceId));
  const nonce = randomBytes(12).toString('hex');
  const draw = (words: Words) => callView(play, change.raceId, why, words);
  if (!post) return null;
  return runOnce(poster, nonce, async () => {
    await postBeside(poster, post, nonce, draw);
    if (post.inChannel) return;
    const calls = { kind: RACE_CALL_POST, key: post.key };
    rescheduleEdits(play, calls, play.now() + CALL_BY_TOKEN_MS);
    markPosts(play, calls);
  });
}

export const RACE_POSTS: FeaturePosts = {
  kinds: {
    [RACE_POST]: {
      draw: ({ play }, post, words) => racePostView(play, raceIdOfPost(post), words),
      text: ({ play }, post, words) => racePostText(raceReport(play, raceIdOfPost(post)), words),
      isLive: true,
      isInUse: isRaceOpen,
      remedy: phrase('forget.pressStandings'),
    },
    [RACE_CALL_POST]: {
      draw: ({ play }, post, words) => callView(play, raceIdOfPost(post), post.detail as CallReason, words),
      isSpent: (play, post) => !post.inChannel || !isRaceOpen(play, post),
    },
  },
  onChange: sendWhatIsDue,
};
