/** Of Discord's three seconds, this leaves too little for the answer's own journey to be sure. */
const LATE_MS = 2000;
/** No event is replayed after this long, so a greater lag shows a wrong clock. */
const LONGEST_REPLAY_MS = 15 * 60_000;

interface Lateness {
  looksLate(createdAt: number): boolean;
  /** Discord took an answer although it looked late, so this machine's clock runs ahead of Discord's. */
  wasInTime(createdAt: number): void;
}

/** Guesses from an interaction's age whether Discord has given up on it, allowing for a clock that is off. */
export function lateness(now: () => number): Lateness {
  let usualLag = 0;
  return {
    looksLate(createdAt) {
      const lag = now() - createdAt;
      usualLag = Math.min(usualLag, lag);
      return lag - usualLag > LATE_MS && lag < LONGEST_REPLAY_MS;
    },
    wasInTime(createdAt) {
      usualLag = now() - createdAt;
    },
  };
}
