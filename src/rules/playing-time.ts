/** A longer pause is a break, not thought, so a game left overnight keeps a sensible time. */
const LONGEST_PAUSE_MS = 10 * 60_000;

interface Timed {
  /** Up to the last change of position. */
  readonly playedMs: number;
  /** When that was. */
  readonly updatedAt: number;
}

/** The time that a change of position at `now` would give the game. None passes on a board that is won. */
export function playingTime({ playedMs, updatedAt }: Timed, isWon: boolean, now: number): number {
  return playedMs + (isWon ? 0 : Math.min(Math.max(now - updatedAt, 0), LONGEST_PAUSE_MS));
}
