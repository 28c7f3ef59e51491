import type { Play } from '../play/core/context.ts';
import { closeDueRaces } from '../play/race/ending.ts';

const LOOK_EVERY_MS = 1000;

export interface RaceClock {
  tick(): void;
  stop(): void;
}

/** Ends races with nobody pressing. After a fault it waits for a `tick`, so a full disk is not reported every second. */
export function startRaceClock(play: Play, onFault: (error: unknown) => void): RaceClock {
  let faulted = false;
  function tick(): void {
    try {
      closeDueRaces(play);
      faulted = false;
    } catch (error) {
      faulted = true;
      onFault(error);
    }
  }
  const timer = setInterval(() => faulted || tick(), LOOK_EVERY_MS);
  return { tick, stop: () => clearInterval(timer) };
}
