import { setImmediate as breathe } from 'node:timers/promises';
import { Events, type Guild } from 'discord.js';
import { todaysDaily } from '../../play/daily-deal.ts';
import { addDays, HOUR_MS } from '../../play/day.ts';
import { findDailyChannel, waitingChannels } from '../../store/channels.ts';
import { type Daily, latestDaily } from '../../store/dailies.ts';
import { prunePosts } from '../../store/posts.ts';
import type { Posting } from './context.ts';
import { deliver, isDue } from './deliver.ts';
import { edit, editsDue } from './edits.ts';
import { idAt } from './history.ts';
import { type Lane, Outbox } from './outbox.ts';
import { forgetServer, welcomeBack } from './pauses.ts';

const LOOK_FOR_EDITS_MS = 1000;
/** How long a stop waits for the answers to requests that are under way. */
const STOP_GRACE_MS = 1500;
/** Servers looked at before a press gets its turn. */
const SERVERS_AT_ONCE = 5;
const DAILY_POST_DAYS = 7;
/** After that, a challenge's Refresh button does the work. */
const CHALLENGE_POST_MS = 30 * 24 * HOUR_MS;

export type PosterOptions = Omit<Posting, 'outbox' | 'unanswered'>;

export interface Poster {
  /** Sends whatever the database shows as due, edits too. Rejects, once all is tried, for a fault such as a full disk. */
  tick(): Promise<void>;
  /** For a server that has just been set up. It goes ahead of the queue, and never rejects. */
  postNow(guildId: string): Promise<void>;
  stop(): Promise<void>;
}

async function allOrFirstFault(work: Iterable<Promise<unknown>>): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}

export function createPoster(options: PosterOptions): Poster {
  const { client, play, log } = options;
  const outbox = new Outbox(client, play.now);
  const posting: Posting = { ...options, outbox, unanswered: new Set() };
  /** By server for a post and by message for an edit, so that neither is ever under way twice. */
  const inHand = new Map<string, Promise<void>>();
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

  async function sendPosts(daily: Daily): Promise<void> {
    const work: Promise<void>[] = [];
    for (const [index, { guildId }] of waitingChannels(play.db, daily.day).entries()) {
      if (index % SERVERS_AT_ONCE === SERVERS_AT_ONCE - 1) await breathe();
      if (!outbox.isOpen) break;
      work.push(postIfDue('posts', guildId, daily));
    }
    await allOrFirstFault(work);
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
    await allOrFirstFault(due.map((stale) => once(stale.messageId, () => edit(posting, stale))));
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
  const watch = setInterval(() => {
    if (!faulted && client.isReady()) sendEdits().catch(report);
  }, LOOK_FOR_EDITS_MS);

  return {
    async tick() {
      if (!outbox.isOpen) return;
      faulted = false;
      const daily = latestDaily(play.db, play.now());
      const posts = daily ? [prune(daily), sendPosts(daily)] : [];
      await allOrFirstFault([...posts, ...inHand.values(), sendEdits()]);
    },

    async postNow(guildId) {
      try {
        const daily = await todaysDaily(play);
        // Work that is under way may have read the settings before they changed.
        await inHand.get(guildId);
        if (outbox.isOpen) await postIfDue('set-up', guildId, daily);
      } catch (error) {
        report(error);
      }
    },

    async stop() {
      clearInterval(watch);
      client.off(Events.GuildDelete, onLeave).off(Events.GuildCreate, onJoin);
      outbox.close();
      const impatience = setTimeout(() => outbox.abort(), STOP_GRACE_MS);
      await Promise.allSettled(inHand.values());
      clearTimeout(impatience);
    },
  };
}
