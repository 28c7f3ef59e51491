import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, errorAnswer, rateLimited } from '../http.ts';
import { signal } from '../wait.ts';
import type { ApiRequest, RouteName } from './route.ts';

export type Match = RouteName | ((request: ApiRequest) => boolean);

export interface Timing {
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

export interface Fault {
  /** Resolves when the first request is caught. */
  readonly reached: Promise<ApiRequest>;
  readonly caught: readonly ApiRequest[];
  cancel(): void;
}

export interface Hold extends Fault {
  release(): void;
  /** Breaks the connection. A request held before its effect never has one. */
  drop(): void;
}

/** What to send in place of the real answer, if anything. */
type Verdict = Answer | 'reset' | undefined;

export interface Trap {
  readonly after: boolean;
  spring(): Promise<Verdict>;
}

/** How an interaction reaches the bot: one delay in milliseconds for each copy of the event. */
export type Delivery = readonly number[];

export class Faults {
  /** The speed of the bot's line. A request counts as arrived only when its files have. */
  uploadBytesPerSecond = Number.POSITIVE_INFINITY;
  readonly #traps = new Set<(request: ApiRequest) => Trap | undefined>();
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
    this.#traps.clear();
    this.#deliveries.length = 0;
    this.uploadBytesPerSecond = Number.POSITIVE_INFINITY;
  }

  nextDelivery(): Delivery | undefined {
    return this.#deliveries.shift();
  }

  trapFor(request: ApiRequest): Trap | undefined {
    for (const tryTrap of this.#traps) {
      const trap = tryTrap(request);
      if (trap) return trap;
    }
    return undefined;
  }

  #set(match: Match, { after = false, times = 1 }: Timing, decide: () => Promise<Verdict>): Fault {
    const reached = signal<ApiRequest>();
    const caught: ApiRequest[] = [];
    const cancel = () => void this.#traps.delete(tryTrap);
    const tryTrap = (request: ApiRequest): Trap | undefined => {
      if (typeof match === 'string' ? request.route !== match : !match(request)) return undefined;
      if (caught.push(request) >= times) cancel();
      const spring = () => {
        reached.resolve(request);
        return decide();
      };
      return { after, spring };
    };
    this.#traps.add(tryTrap);
    return { reached: reached.promise, caught, cancel };
  }
}
