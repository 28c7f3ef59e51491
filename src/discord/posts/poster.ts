import { setImmediate as breathe } from 'node:timers/promises';
import { Events, type Guild, type REST } from 'discord.js';
import { addDays, HOUR_MS } from '../../dates/day.ts';
import {
  allDailyChannels,
  type Daily,
  findDailyChannel,
  guildsWithChampions,
  latestDaily,
  postsWantingThreads,
  today,
  todaysDaily,
  waitingChannels,
} from '../../play/daily/index.ts';
import type { GameView } from '../../play/game/index.ts';
import { prunePosts, type StalePost } from '../../play/posts/index.ts';
import { doubtWhatIsDue } from '../../play/restore/index.ts';
import type { Phrase } from '../../rules/result.ts';
import { deliver, isDue } from '../daily/posting/deliver.ts';
import { idAt } from '../daily/posting/history.ts';
import { sendReminders } from '../daily/posting/reminders.ts';
import { openThread, type Sharer, shareInThread, type ThreadShare } from '../daily/posting/threads.ts';
import { passRole } from '../daily/season/roles.ts';
import type { View } from '../interactions/view.ts';
import { postOnce } from '../share/posts.ts';
import { checkPost } from './check-post.ts';
import type { Posting } from './context.ts';
import { canEdit, edit, editsDue } from './edits.ts';
import { forgetServer, recheckServer, welcomeBack } from './pauses.ts';
import { type Extra, forgetRefusal, refusalOf } from './refusals.ts';
import { type Lane, Outbox } from './sender.ts';
import { createTokens, type Token } from './tokens.ts';
import { watchAccess } from './watch-access.ts';

const LOOK_FOR_EDITS_MS = 1000;
/** How long a stop waits for the answers to requests that are under way. */
const STOP_GRACE_MS = 1500;
/** Servers looked at before a press gets its turn. */
const SERVERS_AT_ONCE = 5;
const DAILY_POST_DAYS = 7;
/** After that, a challenge's Refresh button does the work. */
const CHALLENGE_POST_MS = 30 * 24 * HOUR_MS;

export type PosterOptions = Omit<Posting, 'outbox' | 'unanswered' | 'tokens' | 'refusals'>;

export interface Poster {
  readonly rest: REST;
  /** Sends whatever the database shows as due, edits too. Rejects, once all is tried, for a fault such as a full disk. */
  tick(): Promise<void>;
  /** For an admin who is waiting: sees whether today's post still stands, and sends it if it is due. It goes ahead of the queue, and never rejects. */
  postNow(guildId: string): Promise<void>;
  /** As `postNow`, but it only looks. */
  checkNow(guildId: string): Promise<void>;
  /** Lets a public answer be edited for a while where the bot cannot see its channel. */
  keepToken(messageId: string, token: Token): void;
  canEdit(post: StalePost): boolean;
  /** Gives the message's id, or null if it did not go out. */
  postOnce(guildId: string, channelId: string, view: () => View): Promise<string | null>;
  /** Posts a daily's result in its day's thread, if it has one. */
  shareInThread(sharer: Sharer, game: GameView, view: View): Promise<ThreadShare>;
  /** Moves a server's champion role now, ahead of the queue. It never rejects. */
  passRole(guildId: string): Promise<void>;
  refusalOf(extra: Extra, guildId: string): Phrase | null;
  stop(): Promise<void>;
}

async function allOrFirstFault(work: Iterable<Promise<unknown>>): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}

export function createPoster(options: PosterOptions): Poster {
  const { client, play, log } = options;
  const outbox = new Outbox(client, play.now);
  const posting: Posting = {
    ...options,
    outbox,
    unanswered: new Set(),
    refusals: new Map(),
    tokens: createTokens(play.now),
  };
  /** By server for a post or a role and by message for an edit or a thread, so that none is ever under way twice. */
  const inHand = new Map<string, Promise<void>>();
  let hasRechecked = false;
  const lastEditIn = new Map<string, Promise<void>>();
  let prunedOn: string | null = null;
  /** After a fault, edits wait for the next tick, so a full disk is not reported every second. */
  let faulted = false;

  function once(key: string, work: () => Promise<void>): Promise<void> {
    const running = inHand.get(key) ?? work().finally(() => inHand.delete(key));
    inHand.set(key, running);
    // Its caller may await it only later.
    running.catch(() => {});
    return running;
  }

  async function forServers<Item>(items: readonly Item[], start: (item: Item) => Promise<void>): Promise<void> {
    const work: Promise<void>[] = [];
    for (const [index, item] of items.entries()) {
      if (index % SERVERS_AT_ONCE === SERVERS_AT_ONCE - 1) await breathe();
      if (!outbox.isOpen) break;
      work.push(start(item));
    }
    await allOrFirstFault(work);
  }

  /** Threads wait until every server has its post. */
  async function sendPosts(daily: Daily): Promise<void> {
    await forServers(waitingChannels(play.db, daily.day), ({ guildId }) => postIfDue('posts', guildId, daily));
    await openThreads('posts', daily, null);
  }

  function openThreads(lane: Lane, { day }: Daily, guildId: string | null): Promise<void> {
    return forServers(postsWantingThreads(play.db, day, guildId), (post) =>
      once(`thread ${post.messageId}`, () => openThread(posting, lane, day, post)),
    );
  }

  function passRoleIn(lane: Lane, guildId: string): Promise<void> {
    return once(`role ${guildId}`, () => passRole(posting, lane, guildId));
  }

  /** Reminders and roles, which are never as urgent as a post. */
  async function sendExtras(daily: Daily): Promise<void> {
    await allOrFirstFault([
      once('reminders', () => sendReminders(posting, daily)),
      forServers(guildsWithChampions(play.db), (guildId) => passRoleIn('extras', guildId)),
    ]);
  }

  /** Permissions may have changed while the bot was away. */
  async function recheckAll(): Promise<void> {
    if (hasRechecked) return;
    for (const [index, { guildId }] of allDailyChannels(play.db).entries()) {
      if (index % SERVERS_AT_ONCE === SERVERS_AT_ONCE - 1) await breathe();
      if (!outbox.isOpen) return;
      recheckServer(posting, guildId);
    }
    hasRechecked = true;
  }

  function postIfDue(lane: Lane, guildId: string, daily: Daily): Promise<void> {
    return once(guildId, async () => {
      const channel = findDailyChannel(play.db, guildId);
      if (channel && isDue(posting, channel, daily)) await deliver(posting, lane, guildId, daily);
    });
  }

  async function sendEdits(): Promise<void> {
    if (!outbox.isOpen) return;
    const due = editsDue(posting, ({ messageId }) => inHand.has(messageId));
    await allOrFirstFault(due.map((stale) => once(stale.messageId, () => editInTurn(stale))));
  }

  /** Discord limits each channel, and one forgotten player can outdate a year of its posts. */
  function editInTurn(post: StalePost): Promise<void> {
    const { channelId } = post;
    const run = () => edit(posting, post);
    const turn: Promise<void> = (lastEditIn.get(channelId)?.then(run, run) ?? run()).finally(() => {
      if (lastEditIn.get(channelId) === turn) lastEditIn.delete(channelId);
    });
    lastEditIn.set(channelId, turn);
    return turn;
  }

  async function prune({ day }: Daily): Promise<void> {
    if (prunedOn === day) return;
    prunePosts(play.db, addDays(day, -DAILY_POST_DAYS), idAt(play.now() - CHALLENGE_POST_MS));
    posting.unanswered.clear();
    prunedOn = day;
  }

  function report(err: unknown): void {
    if (!faulted && outbox.isOpen) log.error({ err }, 'Posting failed; trying again within a minute');
    faulted = true;
  }

  function listener(handle: (posting: Posting, guildId: string) => void) {
    return ({ id }: Guild) => {
      try {
        handle(posting, id);
      } catch (error) {
        report(error);
      }
    };
  }

  // discord.js emits neither event for an outage.
  const [onLeave, onJoin] = [listener(forgetServer), listener(welcomeBack)];
  client.on(Events.GuildDelete, onLeave).on(Events.GuildCreate, onJoin);
  const stopWatchingAccess = watchAccess(client, listener(recheckServer));
  const watch = setInterval(() => {
    if (!faulted && client.isReady()) sendEdits().catch(report);
  }, LOOK_FOR_EDITS_MS);

  return {
    rest: outbox.rest,

    async tick() {
      if (!outbox.isOpen) return;
      faulted = false;
      const daily = latestDaily(play.db, play.now());
      if (daily && play.now() < daily.closesAt) doubtWhatIsDue(play, daily);
      const posts = daily ? [prune(daily), sendPosts(daily), sendExtras(daily)] : [];
      await allOrFirstFault([...posts, ...inHand.values(), sendEdits(), recheckAll()]);
    },

    async postNow(guildId) {
      if (play.isClockInDoubt?.()) return;
      try {
        const daily = await todaysDaily(play);
        doubtWhatIsDue(play, daily);
        // Work that is under way may have read the settings before they changed.
        await inHand.get(guildId);
        if (!outbox.isOpen) return;
        recheckServer(posting, guildId);
        await checkPost(posting, { guildId, day: daily.day });
        await postIfDue('set-up', guildId, daily);
        forgetRefusal(posting, 'thread', guildId);
        await openThreads('set-up', daily, guildId);
      } catch (error) {
        report(error);
      }
    },

    async checkNow(guildId) {
      try {
        if (!outbox.isOpen) return;
        recheckServer(posting, guildId);
        await checkPost(posting, { guildId, day: today(play).day });
      } catch (error) {
        report(error);
      }
    },

    keepToken: posting.tokens.keep,
    canEdit: (post) => canEdit(posting, post),

    postOnce: (guildId, channelId, view) => postOnce(posting, guildId, channelId, view),

    shareInThread: (sharer, game, view) => shareInThread(posting, sharer, game, view),

    async passRole(guildId) {
      try {
        // Work that is under way may have read the standings before they changed.
        await inHand.get(`role ${guildId}`);
        forgetRefusal(posting, 'role', guildId);
        await passRoleIn('set-up', guildId);
      } catch (error) {
        report(error);
      }
    },

    refusalOf: (extra, guildId) => refusalOf(posting, extra, guildId),

    async stop() {
      clearInterval(watch);
      stopWatchingAccess();
      client.off(Events.GuildDelete, onLeave).off(Events.GuildCreate, onJoin);
      outbox.close();
      const impatience = setTimeout(() => outbox.abort(), STOP_GRACE_MS);
      await Promise.allSettled(inHand.values());
      clearTimeout(impatience);
    },
  };
}
