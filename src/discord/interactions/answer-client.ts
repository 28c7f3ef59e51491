import { setTimeout as sleep } from 'node:timers/promises';
import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  RateLimitError,
  REST,
  RequestMethod,
  type RouteLike,
} from 'discord.js';
import { isApiError, isOldEditLimit, makeRequest, type Upload, withFiles } from '../connection/rest.ts';

/** The first four tries fit into the three seconds that a first answer has. */
const PAUSES_MS = [0, 200, 600, 1500, 4000];
/** Waiting out a longer limit would only pile up boards that nobody is looking at any more. */
const LONGEST_LIMIT_MS = 30_000;
/** A first answer cannot wait longer than this. */
const LONGEST_FIRST_LIMIT_MS = 2000;
const OLD_EDIT_PAUSE_MS = 3000;
/** discord.js keeps a queue for every interaction that was ever edited, by default for an hour. */
const SWEEP_EVERY_MS = 60_000;

/** An answer that Discord did not take, or may not have. The work behind it stands. */
export class Undelivered extends Error {
  constructor(cause: unknown) {
    super('Discord did not take the answer', { cause });
  }

  /** The interaction has expired, so nothing more can be said. */
  get isLate(): boolean {
    return isApiError(this.cause, Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken);
  }

  /** Discord objected to this message, and may well take another. */
  get isRejected(): boolean {
    return (
      this.cause instanceof DiscordAPIError && !this.isLate && !this.isLimited && !this.hasCode(Code.UnknownMessage)
    );
  }

  get isLimited(): boolean {
    return this.cause instanceof RateLimitError || isOldEditLimit(this.cause);
  }

  /** The wait is too long for a first answer, but not for an edit. */
  get isBrieflyLimited(): boolean {
    return this.cause instanceof RateLimitError ? this.cause.retryAfter <= LONGEST_LIMIT_MS : this.isLimited;
  }

  hasCode(code: Code): boolean {
    return isApiError(this.cause, code);
  }
}

export interface RequestContent {
  readonly body?: object;
  readonly files?: readonly Upload[];
  readonly query?: URLSearchParams;
}

/** Sends answers to interactions. Discord exempts them from the bot's global limit, so they never wait behind posts. */
export class AnswerClient {
  readonly rest: REST;

  constructor(apiUrl: string | undefined) {
    this.rest = new REST({
      ...(apiUrl && { api: apiUrl }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: SWEEP_EVERY_MS,
      rejectOnRateLimit: ({ retryAfter, route }) =>
        retryAfter > (route.endsWith('/callback') ? LONGEST_FIRST_LIMIT_MS : LONGEST_LIMIT_MS),
      // discord.js retries without a pause, and not at all when the other side closes the connection.
      retries: 0,
      makeRequest,
    });
  }

  /** Tries again after a 5xx or a broken connection, so a request may take effect twice. Rejects with `Undelivered`. */
  async send(
    method: RequestMethod,
    fullRoute: RouteLike,
    { body, files = [], query }: RequestContent = {},
  ): Promise<unknown> {
    const content = await withFiles(body, files);
    // A library would save next to nothing here, and p-retry needs Node 22.
    for (let failures = 0; ; failures++) {
      try {
        return await this.rest.request({ method, fullRoute, query, auth: false, ...content });
      } catch (error) {
        const mustWait = method === RequestMethod.Patch && isOldEditLimit(error);
        const isFinal = !mustWait && (error instanceof DiscordAPIError || error instanceof RateLimitError);
        if (isFinal || failures === PAUSES_MS.length) throw new Undelivered(error);
        await sleep(mustWait ? OLD_EDIT_PAUSE_MS : PAUSES_MS[failures]);
      }
    }
  }

  close(): void {
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }
}

/** For `catch`: lets one of Discord's refusals pass as success. */
export function allow(code: Code): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Undelivered && error.hasCode(code))) throw error;
  };
}
