import type { Actor, Play } from '../../play/core/index.ts';
import type { SignInResult } from '../../play/player/index.ts';
import type { Share } from '../../play/share/index.ts';

/** Many players can share an address, as those of an Activity do, so it limits only those who show no link or session. */
export const LIMITS = {
  messageBytes: 4096,
  /** What may wait to be sent to a page that does not read. */
  unsentBytes: 256 * 1024,
  messagesForSocket: { most: 100, inMs: 5000 },
  /** From the socket's opening to its `hello`. */
  helloMs: 5000,
  tablesForPlayer: 8,
  socketsAMinuteForSession: 240,
  /** Sockets that have not yet said `hello`, of one session or else of one address. The oldest gives way. */
  silentSockets: 30,
  connections: 20_000,
  badLinksAMinuteForAddress: 120,
  /** Activity sign-ins that Discord refuses. Each costs requests to Discord, which bans an address that makes too many bad ones. */
  badCodesAMinute: { address: 120, allAddresses: 600, venue: 120 },
  /** Requests that wait for their turn, from all tables together. */
  waitingRequests: 4000,
};

/** What the table needs of Discord. It is handed in, as the two clients of `play` do not know each other. */
export interface DiscordSide {
  /** Null until the bot has logged in, and where no Activity is set up. */
  clientId(): string | null;
  /** Accepts only a good code whose user is in that instance. */
  signIn(code: string, instanceId: string): Promise<SignInResult>;
  /** `text` is for the clipboard. `posted` says that the share also went to the channel. */
  share(actor: Actor, share: Share, channelId: string | null): Promise<{ text: string; posted: boolean }>;
}

export interface TableContext {
  readonly play: Play;
  readonly discord: DiscordSide;
  readonly limits: typeof LIMITS;
  readonly onFault: (error: unknown) => void;
  readonly onRequest: (outcome: 'ok' | 'refused' | 'fault', seconds: number) => void;
}
