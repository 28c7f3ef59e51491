import { type Client, Status } from 'discord.js';
import type { RunningPoster } from '../discord/posts/start.ts';
import type { Play } from '../play/core/index.ts';
import { phaseWatcher, prepareTomorrow, todaysDaily, uptimeCounter } from '../play/daily/index.ts';
import { tidy } from '../play/index.ts';
import { keepRaces } from '../play/race/index.ts';
import type { Clock } from './clock.ts';
import { isConnected } from './health.ts';
import { type Job, oneAtATime, within } from './scheduler.ts';

const POOL_FIRST_MS = 30_000;
const KEEP_RACES_EVERY_MS = 1000;

interface Parts {
  readonly play: Play;
  readonly client: Client;
  readonly poster: RunningPoster;
  readonly clock: Clock;
  readonly backups: Job | undefined;
  checkClock(): Promise<void>;
  keepRaces(): Promise<void>;
  rateDeals(): Promise<void>;
  register(): Promise<void>;
}

/** All that the bot does by the calendar or the minute, in its order. */
export function timedJobs(parts: Parts): Job[] {
  const { play, client, poster, clock, backups } = parts;
  const isOnline = () => clock.isRight() && client.ws.shards.some(({ status }) => status === Status.Ready);
  const countUptime = uptimeCounter(play);
  return [
    { name: 'Checking the clock', when: () => !clock.isRight(), mode: 'blocking', work: parts.checkClock },
    ...(backups ? [backups] : []),
    { name: 'Closing the daily', work: phaseWatcher(play) },
    { name: "Opening today's daily", when: isOnline, mode: 'blocking', work: () => todaysDaily(play) },
    { name: 'Keeping races', mode: 'blocking', work: parts.keepRaces },
    { name: 'Counting the uptime', work: () => countUptime(isConnected(client) && clock.isRight()) },
    {
      name: "Solving tomorrow's daily",
      when: isOnline,
      mode: 'background',
      // The pool of deals comes first, but a crowd can keep it from ever filling.
      work: () => within(POOL_FIRST_MS, [parts.rateDeals()]).then(() => prepareTomorrow(play)),
    },
    { name: 'Posting', when: isOnline, work: () => poster.tick() },
    { name: 'Registering the commands', when: isOnline, work: parts.register },
    { name: 'Clearing deleted data', when: isOnline, work: () => tidy(play) },
  ];
}

/**
 * A race ends to the second, even while the login waits or the computer's clock jumps, so it has a timer of its own.
 * After a fault that waits for a call of what this returns, so that a full disk is not reported every second.
 */
export function startKeepingRaces(
  play: Play,
  onFault: (error: unknown) => void,
  stopping: AbortSignal,
): () => Promise<void> {
  let faulted = false;
  const keep = oneAtATime(
    async () => {
      if (!stopping.aborted) await keepRaces(play);
      faulted = false;
    },
    (error) => {
      faulted = true;
      onFault(error);
    },
  );
  const timer = setInterval(() => faulted || keep(), KEEP_RACES_EVERY_MS);
  stopping.addEventListener('abort', () => clearInterval(timer));
  return keep;
}
