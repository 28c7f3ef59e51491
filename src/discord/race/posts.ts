import { randomBytes } from 'node:crypto';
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
import type { View } from '../interactions/view.ts';
import { lines, mention, moment } from '../interactions/words.ts';
import { tableButtons } from '../player/table.ts';
import { wordsIn } from '../posts/access.ts';
import { postInto } from '../posts/post-into.ts';
import { type FeaturePosts, type Poster, runOnce } from '../posts/poster.ts';
import { reachesChannel, tokenFor } from '../posts/reach.ts';
import { raceButton } from './buttons.ts';
import { FLAG, racePostText, racePostView } from './race-view.ts';

/** Sends a message to a post's channel. */
async function postBeside(poster: Poster, post: Post, nonce: string, draw: (words: Words) => View): Promise<void> {
  const { play, client } = poster;
  const token = tokenFor(poster, post.messageId);
  const words = client.guilds.cache.has(post.venueId) || !token ? wordsIn(poster, post.venueId) : token.words;
  const view = draw(words);
  const messageId = await postInto(poster, post, view, { nonce, token });
  if (!messageId || !view.about) return;
  rememberPost(play, { ...post, messageId }, view.about);
  // While it was on its way, a change had no post to mark.
  if (draw(words).content !== view.content) markPosts(play, { messageId, kind: view.about.kind });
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
    const draw = (words: Words) => racePostView(poster, post, raceId, words);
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
    if (reachesChannel(poster, post)) return;
    const calls = { kind: RACE_CALL_POST, key: post.key };
    rescheduleEdits(play, calls, play.now() + CALL_BY_TOKEN_MS);
    markPosts(play, calls);
  });
}

export const RACE_POSTS: FeaturePosts = {
  kinds: {
    [RACE_POST]: {
      draw: (poster, post, words) => racePostView(poster, post, raceIdOfPost(post), words),
      text: (poster, post, words) =>
        racePostText(raceReport(poster.play, raceIdOfPost(post)), words, !reachesChannel(poster, post)),
      isLive: true,
      isInUse: isRaceOpen,
      remedy: phrase('forget.pressStandings'),
    },
    [RACE_CALL_POST]: {
      draw: ({ play }, post, words) => callView(play, raceIdOfPost(post), post.detail as CallReason, words),
      isSpent: (poster, post) => !reachesChannel(poster, post) || !isRaceOpen(poster.play, post),
    },
  },
  onChange: sendWhatIsDue,
};
