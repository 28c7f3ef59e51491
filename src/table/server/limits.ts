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
  /** Activity sign-ins that fail. Each costs requests to Discord, which bans an address that makes too many bad ones. */
  badCodesAMinute: { address: 120, allAddresses: 600, venue: 120 },
  /** Requests that wait for their turn, from all tables together. */
  waitingRequests: 4000,
};

export type Limits = typeof LIMITS;
