import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { errorCode } from '../../db/faults.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';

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

export function failureOf(error: unknown): SendFailure {
  if (error instanceof RateLimitError) return new SendFailure('limited', phrase('posting.rateLimited'), error);
  if (error instanceof HTTPError)
    return new SendFailure('unsure', phrase('posting.discordFault', { status: error.status }), error);
  if (error instanceof DiscordAPIError) {
    if (error.status === 401) return new SendFailure('unauthorized', phrase('posting.tokenRefused'), error);
    return new SendFailure(
      'refused',
      phrase('posting.refused', { message: error.message.slice(0, 200), errorCode: error.code }),
      error,
    );
  }
  const kind = NEVER_CONNECTED.includes(errorCode(error)) ? 'unsent' : 'unsure';
  return new SendFailure(kind, phrase('posting.noConnection'), error);
}
