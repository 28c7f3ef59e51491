import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { errorCode } from '../../store/faults.ts';

const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/**
 * - `refused`: Discord said no to this channel or message, and would again.
 * - `unauthorized`: it no longer takes the token.
 * - `limited`: it asked for a wait.
 * - `unsent`: the request never left.
 * - `unsure`: the answer was lost or a 5xx. Only this kind may have taken effect.
 */
type FailureKind = 'refused' | 'unauthorized' | 'limited' | 'unsent' | 'unsure';

/** A request that did not succeed. The message is for a server's admin. */
export class SendFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

export function failureOf(error: unknown): SendFailure {
  if (error instanceof RateLimitError) return new SendFailure('limited', 'Discord asked me to slow down.', error);
  if (error instanceof HTTPError) return new SendFailure('unsure', `Discord had a fault (${error.status}).`, error);
  if (error instanceof DiscordAPIError) {
    if (error.status === 401) return new SendFailure('unauthorized', "Discord refused the bot's token.", error);
    return new SendFailure(
      'refused',
      `Discord refused the post: ${error.message.slice(0, 200)} (${error.code}).`,
      error,
    );
  }
  const kind = NEVER_CONNECTED.includes(errorCode(error)) ? 'unsent' : 'unsure';
  return new SendFailure(kind, 'The connection to Discord failed.', error);
}
