import { signal } from '@preact/signals';

const LOOK_EVERY_MS = 1000;
const JUMP_MS = 2000;

/** How far the server's clock is ahead of `performance.now()`, which setting the device's clock does not move. */
const leadMs = signal(Date.now() - performance.now());

export const serverTime = (): number => performance.now() + leadMs.value;

export function setServerTime(now: number): void {
  leadMs.value = now - performance.now();
}

/** `performance.now()` may stand still while the device sleeps. Only the server can tell that from a clock that was set. */
export function onTimeInDoubt(askServer: () => void): void {
  const drift = () => Date.now() - performance.now();
  let seen = drift();
  setInterval(() => {
    if (Math.abs(drift() - seen) > JUMP_MS) askServer();
    seen = drift();
  }, LOOK_EVERY_MS);
}
