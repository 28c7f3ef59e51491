import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { lookAgain } from '../connection/server.ts';
import { serverTime } from '../core/server-time.ts';
import { say, words } from '../core/state.ts';

const MINUTE_MS = 60_000;

const minutesPassed = signal(0);

/** Whole minutes, rounded up. Whatever asks is drawn again as they pass, so long as a `TimeLeft` is on show. */
export function minutesTo(time: number): number {
  void minutesPassed.value;
  return Math.max(0, Math.ceil((time - serverTime()) / MINUTE_MS));
}

export function TimeLeft({ endsAt }: { endsAt: number }) {
  const minutes = minutesTo(endsAt);
  useEffect(() => {
    if (minutes === 0) return;
    const timer = setTimeout(() => minutesPassed.value++, endsAt - (minutes - 1) * MINUTE_MS - serverTime());
    return () => clearTimeout(timer);
  });
  // The bot's own news of the end waits for its next round.
  useEffect(() => {
    if (minutes === 0) lookAgain();
  }, [minutes]);
  const time = words.value.duration(minutes * MINUTE_MS);
  return <time>{minutes > 0 ? say('table.race.timeLeft', { time }) : say('table.duel.timeUp')}</time>;
}
