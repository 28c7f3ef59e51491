/** Many players can share an address, as those of an Activity do, so its limits are loose and a player's are tight. */
export const LIMITS = {
  messageBytes: 4096,
  /** What may wait to be sent to a page that does not read. */
  unsentBytes: 256 * 1024,
  messagesASecond: 20,
  messageBurst: 60,
  /** From the socket's opening to its `hello`. */
  helloMs: 5000,
  tablesForPlayer: 8,
  socketsForAddress: 500,
  /** Sockets that have not yet shown a session. */
  strangersForAddress: 30,
  connections: 20_000,
  requestsAMinuteForAddress: 1200,
  signInsAMinuteForAddress: 120,
  /** Each costs requests to Discord, which bans an address that makes too many bad ones. */
  activitySignInsAMinute: 600,
  /** Requests that wait for their turn, from all tables together. */
  waitingRequests: 4000,
};

export type Limits = typeof LIMITS;

/** A bucket of tokens. Each call takes one, and says whether there was one to take. */
export function allowance(perSecond: number, burst: number): () => boolean {
  let tokens = burst;
  let filledAt = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(burst, tokens + ((now - filledAt) * perSecond) / 1000);
    filledAt = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
