import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import type { Play } from '../../play/context.ts';
import type { ActionIds } from '../action-ids.ts';

export interface PosterOptions {
  readonly client: Client;
  readonly play: Play;
  readonly ids: ActionIds;
  readonly log: Logger;
  readonly onPost: (outcome: string) => void;
}

export interface Poster {
  /** Sends whatever the database shows as due. */
  tick(): Promise<void>;
  stop(): Promise<void>;
}

export function createPoster(_options: PosterOptions): Poster {
  return { tick: async () => {}, stop: async () => {} };
}
