import type { Actor, Play } from '../../play/core/index.ts';
import type { Share } from '../../play/share/index.ts';
import type { Answers } from '../protocol.ts';
import type { Limits } from './limits.ts';

/** A player whom Discord has placed in an Activity. */
export interface Participant {
  readonly actor: Actor;
  readonly accessToken: string;
}

/** What the table needs of Discord. It is handed in, as the two clients of `play` do not know each other. */
export interface DiscordSide {
  /** Null until the bot has logged in, and where no Activity is set up. */
  clientId(): string | null;
  /** Null unless the code is good, and its user is in that instance. */
  participant(code: string, instanceId: string): Promise<Participant | null>;
  share(actor: Actor, share: Share, channelId: string | null): Promise<Answers['share']>;
}

export interface TableContext {
  readonly play: Play;
  readonly discord: DiscordSide;
  readonly limits: Limits;
  readonly onFault: (error: unknown) => void;
  readonly onRequest: (outcome: 'ok' | 'refused' | 'fault', seconds: number) => void;
}
