import { setTimeout as sleep } from 'node:timers/promises';
import { SimpleIdentifyThrottler, SimpleShardingStrategy, type WebSocketOptions } from 'discord.js';
import type { Logger } from 'pino';
import { type LoginLimit, type LoginWait, openLoginRecord } from './login-record.ts';
import { describeSpan } from './rest.ts';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

const ASK_AGAIN_MS = { least: 1000, most: 60_000 };
const ANSWER_WITHIN_MS = 3000;

export interface LoginOptions {
  readonly recordPath: string | undefined;
  /** A `loginTime`. */
  now(): number;
  readonly log: Logger;
  readonly stopping: AbortSignal;
}

export function describeLoginWait({ ms, why }: LoginWait): string {
  return `${why}. It logs in by itself in ${describeSpan(ms)}, and a restart does not shorten the wait`;
}

/** Gives Discord's count of logins. While Discord does not answer, the last one serves until its reset. */
function limitReader(manager: Manager, now: () => number): (isFresh: boolean) => Promise<LoginLimit> {
  let last: { limit: LoginLimit; at: number };
  let asking: Promise<void> | undefined;
  const ask = async (force: boolean) => {
    last = { limit: await manager.fetchGatewayInformation(force), at: now() };
  };
  return async (isFresh) => {
    if (isFresh) {
      asking ??= ask(true)
        .catch(() => {})
        .finally(() => {
          asking = undefined;
        });
      await Promise.race([asking, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })]);
    } else await ask(false);
    const { shards, session_start_limit: counts } = last.limit;
    const reset_after = counts.reset_after - Math.max(0, now() - last.at);
    const since = reset_after < -ANSWER_WITHIN_MS ? { remaining: counts.total } : { reset_after };
    return { shards, session_start_limit: { ...counts, ...since } };
  };
}

/**
 * Makes every login wait its turn in the record: a start's, and each with which discord.js replaces a lost session.
 * Left alone it would use the day's last login, fail a start that has none, and never look again once it runs.
 */
export function pacedLogins({ recordPath, now, log, stopping }: LoginOptions): WebSocketOptions {
  const take = openLoginRecord(recordPath);
  /** The shards whose next login is in the record. */
  const recorded = new Set<number>();
  let readLimit: ReturnType<typeof limitReader>;
  let concurrency = 1;
  let announced: string | undefined;

  async function record(shardIds: number[], isFresh: boolean, signal: AbortSignal): Promise<void> {
    for (let limit = await readLimit(isFresh); ; limit = await readLimit(true)) {
      signal.throwIfAborted();
      concurrency = limit.session_start_limit.max_concurrency;
      const wait = take(shardIds.length, limit, now());
      if (wait && wait.why !== announced) log.error(describeLoginWait(wait));
      announced = wait?.why;
      if (!wait) break;
      await sleep(Math.min(Math.max(wait.ms, ASK_AGAIN_MS.least), ASK_AGAIN_MS.most), undefined, { signal });
    }
    for (const id of shardIds) recorded.add(id);
  }

  class PatientShards extends SimpleShardingStrategy {
    override async spawn(shardIds: number[]): Promise<void> {
      await record(shardIds, false, stopping);
      return super.spawn(shardIds);
    }

    /**
     * A shard whose first handshake fails tries again by itself, even after its client is destroyed. Failing the login
     * would leave it behind as a second bot, so the login waits for it. A close that is final still ends the wait.
     */
    override connect(): Promise<void> {
      return super.connect().catch(() => {});
    }
  }

  return {
    buildStrategy(manager) {
      readLimit = limitReader(manager, now);
      return new PatientShards(manager);
    },
    buildIdentifyThrottler() {
      const spacing = new SimpleIdentifyThrottler(concurrency);
      return {
        // It may reject only because the connection has closed: after any other error, discord.js logs in regardless.
        async waitForIdentify(shardId, closed) {
          if (!recorded.has(shardId)) await record([shardId], true, closed);
          await spacing.waitForIdentify(shardId, closed);
          closed.throwIfAborted();
          recorded.delete(shardId);
        },
      };
    },
  };
}
