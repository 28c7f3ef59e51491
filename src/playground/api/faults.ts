import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, errorAnswer, rateLimited } from '../http.ts';
import { signal } from '../wait.ts';
import type { ApiRequest, RouteName } from './route.ts';

type Match = RouteName | ((request: ApiRequest) => boolean);

interface Timing {
  /** Let the request take effect first, so that only its response suffers. */
  readonly after?: boolean;
  /** How many matching requests to catch: 1 by default, `Infinity` until cancelled. */
  readonly times?: number;
}

export interface Failure extends Timing {
  /** `reset` breaks the connection instead of answering. */
  readonly status: number | 'reset';
  readonly code?: number;
  /** For a 429: seconds, and whether it is the global limit. */
  readonly retryAfter?: number;
  readonly global?: boolean;
}

interface Fault {
  /** Resolves when the first request is caught. */
  readonly reached: Promise<ApiRequest>;
  readonly caught: readonly ApiRequest[];
  cancel(): void;
}

interface Hold extends Fault {
  release(): void;
  /** Breaks the connection. A request held before its effect never has one. */
  drop(): void;
}

/** What to send in place of the real answer, if anything. */
type Verdict = Answer | 'reset' | undefined;

interface Injection {
  readonly after: boolean;
  apply(): Promise<Verdict>;
}

/** How an interaction reaches the bot: one delay in milliseconds for each copy of the event. */
type Delivery = readonly number[];

export class Faults {
  /** The speed of the bot's line. A request counts as arrived only when its files have. */
  uploadBytesPerSecond = Number.POSITIVE_INFINITY;
  readonly #matchers = new Set<(request: ApiRequest) => Injection | undefined>();
  readonly #deliveries: Delivery[] = [];

  fail(match: Match, failure: Failure): Fault {
    const { status, code = 0, retryAfter = 0.05, global = false } = failure;
    return this.#set(match, failure, async () => {
      if (status === 'reset') return status;
      return status === 429 ? rateLimited(retryAfter * 1000, global) : errorAnswer(status, code, 'Injected fault');
    });
  }

  delay(match: Match, ms: number, timing: Timing = {}): Fault {
    return this.#set(match, timing, () => sleep(ms, undefined, { ref: false }));
  }

  hold(match: Match, timing: Timing = {}): Hold {
    const verdict = signal<Verdict>();
    const fault = this.#set(match, timing, () => verdict.promise);
    const end = (how: Verdict) => () => {
      fault.cancel();
      verdict.resolve(how);
    };
    return { ...fault, release: end(undefined), drop: end('reset') };
  }

  repeatNextInteraction(afterMs = 0): void {
    this.#deliveries.push([0, afterMs]);
  }

  delayNextInteraction(ms: number): void {
    this.#deliveries.push([ms]);
  }

  /** Cancels every fault that has not happened yet. */
  clear(): void {
    this.#matchers.clear();
    this.#deliveries.length = 0;
    this.uploadBytesPerSecond = Number.POSITIVE_INFINITY;
  }

  nextDelivery(): Delivery | undefined {
    return this.#deliveries.shift();
  }

  injectionFor(request: ApiRequest): Injection | undefined {
    for (const tryMatch of this.#matchers) {
      const injection = tryMatch(request);
      if (injection) return injection;
    }
    return undefined;
  }

  #set(match: Match, { after = false, times = 1 }: Timing, decide: () => Promise<Verdict>): Fault {
    const reached = signal<ApiRequest>();
    const caught: ApiRequest[] = [];
    const cancel = () => void this.#matchers.delete(tryMatch);
    const tryMatch = (request: ApiRequest): Injection | undefined => {
      if (typeof match === 'string' ? request.route !== match : !match(request)) return undefined;
      if (caught.push(request) >= times) cancel();
      const apply = () => {
        reached.resolve(request);
        return decide();
      };
      return { after, apply };
    };
    this.#matchers.add(tryMatch);
    return { reached: reached.promise, caught, cancel };
  }
}
