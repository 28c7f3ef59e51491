import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  HTTPError,
  type InternalRequest,
  RateLimitError,
  REST,
  RequestMethod,
  type RouteLike,
} from 'discord.js';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';
import { isApiError, isOldEditLimit } from '../connection/rest.ts';

const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/**
 * - `refused`: Discord said no to this channel or message, and would again.
 * - `unauthorized`: it no longer takes the token.
 * - `limited`: it asked for a wait.
 * - `unsent`: the request never left.
 * - `unsure`: the answer was lost or a 5xx. Only this kind may have taken effect.
 */
type FailureKind = 'refused' | 'unauthorized' | 'limited' | 'unsent' | 'unsure';

/** A request that did not succeed. The reason is for a server's admin, and the message is its English. */
export class SendFailure extends Error {
  readonly kind: FailureKind;
  readonly reason: Phrase;

  constructor(kind: FailureKind, why: Phrase | string, cause?: unknown) {
    const reason = typeof why === 'string' ? phrase('text', { text: why }) : why;
    super(ENGLISH.tell(reason), { cause });
    this.reason = reason;
    this.kind = kind;
  }
}

function isAutoModRefusal(error: unknown): boolean {
  return isApiError(error, Code.MessageWasBlockedByAutomaticModeration, Code.TitleWasBlockedByAutomaticModeration);
}

export function failureOf(error: unknown): SendFailure {
  if (error instanceof RateLimitError || isOldEditLimit(error))
    return new SendFailure('limited', phrase('posting.rateLimited'), error);
  if (error instanceof HTTPError)
    return new SendFailure('unsure', phrase('posting.discordFault', { status: error.status }), error);
  if (error instanceof DiscordAPIError) {
    if (error.status === 401) return new SendFailure('unauthorized', phrase('posting.tokenRefused'), error);
    if (error.code === Code.TwoFactorAuthenticationIsRequired)
      return new SendFailure('refused', phrase('posting.twoFactor'), error);
    if (isAutoModRefusal(error)) return new SendFailure('refused', phrase('posting.autoMod'), error);
    return new SendFailure(
      'refused',
      phrase('posting.refused', { message: error.message.slice(0, 200), errorCode: error.code }),
      error,
    );
  }
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const kind = NEVER_CONNECTED.includes(code) ? 'unsent' : 'unsure';
  return new SendFailure(kind, phrase('posting.noConnection'), error);
}

/** The second code is for a deleted account. No other failure says that the member whom a request names has left. */
export function saysMemberLeft(error: unknown): boolean {
  return error instanceof SendFailure && isApiError(error.cause, Code.UnknownMember, Code.UnknownUser);
}

/** Of the 50 requests a second that Discord allows a bot. */
const GAP_MS = 1000 / 30;
/** Few posts are then in doubt after a crash. */
const MOST_IN_FLIGHT = 32;
/** The pauses between tries. After the last, the next minute's tick takes over. */
const RETRY_MS = [100, 400, 1000];
/** So many failures in a row are not one channel's fault. One request a second will tell when the trouble is over. */
const OUTAGE = { failures: 20, gapMs: 1000 };
const REFUSED_TOKEN_REST_MS = 10 * 60_000;

/** They take turns, so an admin's set-up and the edits do not wait for a morning's posts. */
const QUEUES = ['urgent', 'posts', 'edits', 'live', 'extras', 'members'] as const;

export type Queue = (typeof QUEUES)[number];

/** Rejects with a `SendFailure`. */
export type Request = (request: InternalRequest) => Promise<unknown>;

/**
 * Paces all that the bot sends unasked. It has a REST client of its own, so no interaction ever queues behind it.
 * p-queue has priorities but no turns, and with p-retry each try would still need its turn and Discord's own wait.
 */
export class Sender {
  readonly #client: Client;
  readonly #now: () => number;
  readonly rest: REST;
  /** Each entry is told whether it may go. The queue at the front is next. */
  readonly #queues = new Map(QUEUES.map((queue) => [queue, [] as ((go: boolean) => void)[]]));
  readonly #inFlight = new Set<AbortController>();
  /** Ends the waits between tries. */
  readonly #sleepers = new Set<AbortController>();
  #timer: NodeJS.Timeout | undefined;
  /** By `performance.now()`, as Discord's limits run in real time. */
  #nextTurnAt = 0;
  #failuresInARow = 0;
  #closedUntil = 0;

  constructor(client: Client, now: () => number) {
    this.#client = client;
    this.#now = now;
    // Its own retries and waits would be unpaced, and could not be cut short.
    this.rest = new REST({ api: client.rest.options.api, retries: 0, rejectOnRateLimit: () => true });
  }

  /** False after `close`, and for a while after Discord has refused the token. */
  get isOpen(): boolean {
    return this.#now() >= this.#closedUntil;
  }

  /**
   * Runs `job`, which makes one request unless AutoMod refuses it, when its turn comes, and again after a passing
   * failure. So a job should decide what to send only when it runs.
   */
  async send<Value>(queue: Queue, job: (request: Request) => Promise<Value>): Promise<Value> {
    for (let tries = 0; ; tries++) {
      if (!(await this.#turn(queue))) throw new SendFailure('unsent', phrase('posting.interrupted'));
      try {
        return await job((request) => this.#request(request));
      } catch (error) {
        if (!(error instanceof SendFailure) || error.kind === 'refused' || !this.isOpen) throw error;
        await this.#wait(Math.max(waitAskedBy(error.cause), RETRY_MS[tries] ?? 0));
        if (tries === RETRY_MS.length) throw error;
      }
    }
  }

  /** `send` for a request that does not depend on when it goes. */
  request<Answer>(queue: Queue, request: InternalRequest): Promise<Answer> {
    return this.send(queue, (send) => send(request)) as Promise<Answer>;
  }

  get<Answer>(queue: Queue, fullRoute: RouteLike, query?: URLSearchParams): Promise<Answer> {
    return this.request(queue, { method: RequestMethod.Get, fullRoute, query });
  }

  /** Turns away all that waits. Requests under way carry on until `abort`. */
  close(): void {
    this.#closeUntil(Number.POSITIVE_INFINITY);
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }

  abort(): void {
    for (const request of this.#inFlight) request.abort();
  }

  #closeUntil(until: number): void {
    this.#closedUntil = Math.max(this.#closedUntil, until);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const waiting of this.#queues.values()) for (const tell of waiting.splice(0)) tell(false);
    for (const sleeper of this.#sleepers) sleeper.abort();
  }

  async #wait(ms: number): Promise<void> {
    const sleeper = new AbortController();
    this.#sleepers.add(sleeper);
    await sleep(ms, undefined, { signal: sleeper.signal }).catch(() => {});
    this.#sleepers.delete(sleeper);
  }

  #turn(queue: Queue): Promise<boolean> {
    return new Promise((tell) => {
      if (!this.isOpen) return tell(false);
      this.#queues.get(queue)?.push(tell);
      this.#timer ??= setTimeout(() => this.#giveTurn(), 0);
    });
  }

  #giveTurn(): void {
    this.#timer = undefined;
    const [queue, waiting] = [...this.#queues].find(([, entries]) => entries.length > 0) ?? [];
    if (!queue || !waiting) return;
    const now = performance.now();
    if (now >= this.#nextTurnAt) {
      const gap = this.#failuresInARow >= OUTAGE.failures ? OUTAGE.gapMs : GAP_MS;
      // Counting from when the turn was due keeps the rate up when timers run late.
      this.#nextTurnAt = (now - this.#nextTurnAt < GAP_MS ? this.#nextTurnAt : now) + gap;
      if (this.#inFlight.size < MOST_IN_FLIGHT) {
        this.#queues.delete(queue);
        this.#queues.set(queue, waiting);
        waiting.shift()?.(true);
      }
    }
    this.#timer = setTimeout(() => this.#giveTurn(), Math.ceil(this.#nextTurnAt - now));
  }

  async #request(request: InternalRequest): Promise<unknown> {
    const controller = new AbortController();
    this.#inFlight.add(controller);
    try {
      const answer = await this.rest
        .setToken(this.#client.token ?? '')
        .request({ ...request, signal: controller.signal });
      this.#failuresInARow = 0;
      return answer;
    } catch (error) {
      const failure = failureOf(error);
      // An interaction's token that has expired says nothing about the bot's own.
      if (request.auth === false && failure.kind === 'unauthorized')
        throw new SendFailure('refused', failure.reason, error);
      // A limit on one channel's edits, or AutoMod's objection to one message, is no sign of an outage.
      const isEditLimit = failure.kind === 'limited' && request.method === RequestMethod.Patch;
      // That someone has left is an answer like any other, however many have.
      if (saysMemberLeft(failure)) this.#failuresInARow = 0;
      else if (!isEditLimit && !isAutoModRefusal(error)) this.#failuresInARow++;
      if (failure.kind === 'unauthorized') this.#closeUntil(this.#now() + REFUSED_TOKEN_REST_MS);
      if (error instanceof RateLimitError && error.global)
        this.#nextTurnAt = Math.max(this.#nextTurnAt, performance.now() + waitAskedBy(error));
      throw failure;
    } finally {
      this.#inFlight.delete(controller);
    }
  }
}

export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : 0;
}
