import type { Play } from '../core/context.ts';
import { addConnectedTime } from './days.ts';

/** The bot looks each minute. After a longer gap, the computer has been asleep. */
export const LONGEST_GAP_MS = 2 * 60_000;

/** Returns what to call each minute. It adds the time between two connected calls to the day in which it lies. */
export function uptimeCounter({ db, now }: Play): (isConnected: boolean) => void {
  let connectedAt: number | null = null;
  return (isConnected) => {
    const [from, to] = [connectedAt, now()];
    connectedAt = isConnected ? to : null;
    if (isConnected && from !== null && to > from && to - from <= LONGEST_GAP_MS) addConnectedTime(db, from, to);
  };
}
