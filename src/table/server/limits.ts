/** Many players can share an address, as those of an Activity do, so it limits only those who show no link or session. */
export const LIMITS = {
  messageBytes: 4096,
  /** What may wait to be sent to a page that does not read. */
  unsentBytes: 256 * 1024,
  messagesASecond: 20,
  messageBurst: 60,
  /** From the socket's opening to its `hello`. */
  helloMs: 5000,
  tablesForPlayer: 8,
  socketsAMinuteForSession: 240,
  /** Sockets that have not yet said `hello`, of one session or else of one address. The oldest gives way. */
  silentSockets: 30,
  connections: 20_000,
  badLinksAMinuteForAddress: 120,
  /** Activity sign-ins that fail. Each costs requests to Discord, which bans an address that makes too many bad ones. */
  badCodesAMinute: { address: 120, allAddresses: 600, venue: 120 },
  /** Requests that wait for their turn, from all tables together. */
  waitingRequests: 4000,
};

export type Limits = typeof LIMITS;

export interface Allowance {
  /** Whether there was a token to take. */
  take(): boolean;
  giveBack(): void;
}

/** A bucket of tokens. */
export function allowance(perSecond: number, burst: number): Allowance {
  let tokens = burst;
  let filledAt = performance.now();
  return {
    take() {
      const now = performance.now();
      tokens = Math.min(burst, tokens + ((now - filledAt) * perSecond) / 1000);
      filledAt = now;
      if (tokens < 1) return false;
      tokens--;
      return true;
    },
    giveBack: () => void tokens++,
  };
}
