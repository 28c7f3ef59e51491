import { RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import { addDays, HOUR_MS } from '../../dates/day.ts';
import {
  allDailyChannels,
  closingPlayers,
  DAILY_POST,
  type Daily,
  dailyOfPost,
  dropDailyPost,
  findDailyChannel,
  latestDaily,
  periodOfPost,
  playersToHonour,
  pruneLedger,
  SHARED_WIN_POST,
  STANDINGS_POST,
  settleBonuses,
  today,
  todaysDaily,
  UNKNOWN_ATTACHMENT,
  waitingChannels,
} from '../../play/daily/index.ts';
import { wantChecked } from '../../play/player/index.ts';
import { findPosts, markPosts } from '../../play/posts/index.ts';
import { doubtWhatIsDue } from '../../play/restore/index.ts';
import { isApiError } from '../connection/rest.ts';
import { checkBeforePost } from '../player/members.ts';
import { botLacks } from '../posts/access.ts';
import { editPost } from '../posts/edits.ts';
import {
  allOrFirstFault,
  type FeaturePosts,
  forgetRefusal,
  forServers,
  type Poster,
  type PostKind,
  runOnce,
} from '../posts/poster.ts';
import { type Queue, SendFailure } from '../posts/sender.ts';
import { publicLeaderboardView } from './leaderboard.ts';
import { endPings } from './ping/ping-me.ts';
import { makePingRoles } from './ping/role.ts';
import { dailyPostIn } from './post-view.ts';
import { deliver, isDue, recheckServer } from './posting/deliver.ts';
import { createReminders } from './posting/reminders.ts';
import { openThreads } from './posting/threads.ts';
import { moveRoles } from './season/roles.ts';
import { SHARED_WIN_POSTS } from './season/shared-win.ts';

function postIfDue(poster: Poster, queue: Queue, guildId: string, daily: Daily): Promise<void> {
  return runOnce(poster, `post ${guildId}`, async () => {
    const channel = findDailyChannel(poster.play, guildId);
    if (!channel || !isDue(poster, channel, daily)) return;
    await checkBeforePost(poster, guildId, daily.opensAt, () => playersToHonour(poster.play, guildId, daily.day));
    await settleBonuses(poster.play, guildId);
    await deliver(poster, queue, guildId, daily);
  });
}

/** Threads wait until every server has its post. */
async function sendPosts(poster: Poster, daily: Daily): Promise<void> {
  const waiting = waitingChannels(poster.play, daily.day);
  await forServers(poster, waiting, ({ guildId }) => postIfDue(poster, 'posts', guildId, daily));
  await openThreads(poster, 'posts', daily.day, null);
}

const CHECK_AHEAD_MS = 3 * HOUR_MS;

function createTick(poster: Poster): () => Promise<void> {
  const { play, sender, unanswered } = poster;
  const sendReminders = createReminders(poster);
  let prunedOn: string | null = null;
  let checkedAheadOn: string | null = null;
  let hasRechecked = false;

  async function prune({ day }: Daily): Promise<void> {
    if (prunedOn === day) return;
    pruneLedger(play, day);
    unanswered.clear();
    prunedOn = day;
  }

  /** Where many posts are due at once, there is no time then to ask about all whom they close a week or month with. */
  async function checkAhead({ day, closesAt }: Daily): Promise<void> {
    if (checkedAheadOn === day || play.now() < closesAt - CHECK_AHEAD_MS) return;
    checkedAheadOn = day;
    await forServers(poster, allDailyChannels(play), ({ guildId }) =>
      wantChecked(play, guildId, closingPlayers(play, guildId, addDays(day, 1))),
    );
  }

  /** Permissions may have changed while the bot was away. */
  async function recheckAll(): Promise<void> {
    if (hasRechecked) return;
    await forServers(poster, allDailyChannels(play), ({ guildId }) => recheckServer(poster, guildId));
    hasRechecked = sender.isOpen;
  }

  return async () => {
    const daily = latestDaily(play);
    if (daily) doubtWhatIsDue(play, daily);
    const work = daily
      ? [
          prune(daily),
          checkAhead(daily),
          sendPosts(poster, daily),
          sendReminders(daily),
          moveRoles(poster),
          makePingRoles(poster),
          endPings(poster, 'extras'),
        ]
      : [];
    await allOrFirstFault([...work, recheckAll()]);
  };
}

/** Finds out whether a day's post has been deleted, which Discord does not tell a bot that reads no messages. */
async function checkPost(poster: Poster, guildId: string, day: string): Promise<void> {
  const { client, play, sender } = poster;
  recheckServer(poster, guildId);
  const guild = client.guilds.cache.get(guildId);
  const [post] = findPosts(play, { kind: DAILY_POST, key: day, venueId: guildId });
  if (!post || !guild?.available) return;
  const { channelId, messageId } = post;
  // A forum's post is a channel of its own, which leaves the cache once it is archived.
  if (channelId !== messageId && !guild.channels.cache.has(channelId)) return dropDailyPost(play, post);
  if (botLacks(guild, channelId, 'ViewChannel')) return;
  if (botLacks(guild, channelId, 'ReadMessageHistory')) {
    // An edit needs no such permission, and fails in the same way.
    markPosts(play, post);
    return editPost(poster, post);
  }
  try {
    await sender.get('urgent', Routes.channelMessage(channelId, messageId));
  } catch (error) {
    if (!(error instanceof SendFailure)) throw error;
    if (isApiError(error.cause, Code.UnknownMessage, Code.UnknownChannel)) dropDailyPost(play, post);
  }
}

/** For an admin who is waiting: sees whether today's post still stands. It goes ahead of the rest, and never rejects. */
export async function checkNow(poster: Poster, guildId: string): Promise<void> {
  try {
    if (poster.sender.isOpen) await checkPost(poster, guildId, today(poster.play).day);
  } catch (error) {
    poster.report(error);
  }
}

/** As `checkNow`, and sends the post if it is due. */
export async function postNow(poster: Poster, guildId: string): Promise<void> {
  const { play, sender, running } = poster;
  if (play.isClockInDoubt?.()) return;
  try {
    const daily = await todaysDaily(play);
    doubtWhatIsDue(play, daily);
    // Work that is under way may have read the settings before they changed.
    await running.get(`post ${guildId}`);
    if (!sender.isOpen) return;
    await checkPost(poster, guildId, daily.day);
    await postIfDue(poster, 'urgent', guildId, daily);
    forgetRefusal(poster, 'thread', guildId);
    await openThreads(poster, 'urgent', daily.day, guildId);
  } catch (error) {
    poster.report(error);
  }
}

const settlePoints: PostKind['prepare'] = (play, { venueId }) => settleBonuses(play, venueId);

export const DAILY_POSTS: FeaturePosts = {
  kinds: {
    [DAILY_POST]: {
      prepare: settlePoints,
      draw: (poster, post) => dailyPostIn(poster, post.venueId, dailyOfPost(poster.play, post)),
      keptFile: ({ detail }) => (detail === UNKNOWN_ATTACHMENT ? undefined : detail),
      drop: dropDailyPost,
    },
    [SHARED_WIN_POST]: SHARED_WIN_POSTS,
    [STANDINGS_POST]: {
      prepare: settlePoints,
      draw: ({ play }, post, words) => publicLeaderboardView(play, post.venueId, periodOfPost(post), words),
    },
  },
  createTick,
  onAccessChange: recheckServer,
};
