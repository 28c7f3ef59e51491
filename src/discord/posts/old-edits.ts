import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { HOUR_MS } from '../../dates/day.ts';
import type { Post } from '../../play/posts/index.ts';
import { type SendFailure, waitAskedBy } from './sender.ts';

/** Discord publishes no figures. It is reported to take three in six seconds. */
const PACE = { edits: 3, restMs: 7000 };

/**
 * Discord limits each channel's edits of messages that are over an hour old. Once it has said so, that channel's are
 * paced. They wait in the database and not in a queue, so they hold up nothing else.
 */
export class OldEdits {
  readonly #now: () => number;
  readonly #channels = new LRUCache<string, { sent: number; restsUntil: number }>({ max: 5000, ttl: HOUR_MS });

  constructor(now: () => number) {
    this.#now = now;
  }

  mustWait(post: Post): boolean {
    return this.#now() < (this.#channels.get(post.channelId)?.restsUntil ?? 0) && this.#isOld(post);
  }

  noteSent(post: Post, expectsLimit = false): void {
    if (!this.#isOld(post)) return;
    if (expectsLimit && !this.#channels.has(post.channelId))
      this.#channels.set(post.channelId, { sent: 0, restsUntil: 0 });
    const channel = this.#channels.get(post.channelId);
    if (channel && ++channel.sent % PACE.edits === 0) channel.restsUntil = this.#now() + PACE.restMs;
  }

  /** False for any other failure. Sent as a 429, this limit reaches us without its code, and so any limit counts. */
  noteLimit(post: Post, failure: SendFailure): boolean {
    if (failure.kind !== 'limited' || !this.#isOld(post)) return false;
    const restsUntil = this.#now() + Math.max(PACE.restMs, waitAskedBy(failure.cause));
    this.#channels.set(post.channelId, { sent: 0, restsUntil });
    return true;
  }

  #isOld({ messageId }: Post): boolean {
    return this.#now() - SnowflakeUtil.timestampFrom(messageId) >= HOUR_MS;
  }
}
