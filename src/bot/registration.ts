import { type Client, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import type { Db } from '../db/database.ts';
import { query, scalar } from '../db/query.ts';
import { registerCommands } from '../discord/interactions/registration.ts';
import { impatientRest, whyFailed } from './rest.ts';
import type { Settings } from './settings.ts';

export interface Registration {
  /** Does nothing once it has worked, or while a rate limit lasts. */
  attempt(): Promise<void>;
  /** Why the last attempt failed. */
  failure(): string | null;
}

export function createRegistration(
  client: Client,
  settings: Settings,
  db: Db,
  log: Logger,
  now: () => number,
): Registration {
  let nextAttemptAt = 0;
  let failure: string | null = null;
  return {
    async attempt() {
      if (!client.isReady() || now() < nextAttemptAt) return;
      try {
        await registerCommands(client, COMMANDS, log, impatientRest(settings), Boolean(settings.table?.clientSecret));
        failure = null;
        nextAttemptAt = Number.POSITIVE_INFINITY;
      } catch (error) {
        failure = whyFailed(error, settings);
        if (!(error instanceof RateLimitError)) throw error;
        nextAttemptAt = now() + error.retryAfter;
        log.error(`Registering the commands failed: ${failure}`);
      } finally {
        setRegistrationFailure(db, failure);
      }
    },
    failure: () => failure,
  };
}

export function registrationFailure(db: Db): string | null {
  return scalar<string>(db, 'SELECT reason FROM registration_failure');
}

function setRegistrationFailure(db: Db, reason: string | null): void {
  if (reason === registrationFailure(db)) return;
  if (reason === null) query(db, 'DELETE FROM registration_failure').run();
  else query(db, 'REPLACE INTO registration_failure (id, reason) VALUES (1, ?)').run(reason);
}
