import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Play } from '../../play/core/index.ts';
import type { Phrase } from '../../rules/result.ts';
import type { ActionIds } from '../interactions/action-ids.ts';
import type { Outbox } from './sender.ts';
import type { Tokens } from './tokens.ts';

export type PostOutcome = 'sent' | 'found' | 'skipped' | 'edited' | 'paused' | 'failed';

/** What every function of the poster works with. */
export interface Posting {
  readonly client: Client;
  readonly play: Play;
  readonly ids: ActionIds;
  readonly log: Logger;
  readonly onPost: (outcome: PostOutcome) => void;
  readonly outbox: Outbox;
  readonly tokens: Tokens;
  /** The nonces that this run has sent and had no clear answer to. */
  readonly unanswered: Set<string>;
  /** The threads and roles that Discord has refused, by kind and server. */
  readonly refusals: Map<string, { readonly reason: Phrase; readonly until: number }>;
}
