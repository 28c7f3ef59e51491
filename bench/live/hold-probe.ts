// Loaded into the bot's process. It answers each message with the longest that the main thread was held since the last.
import { isMainThread } from 'node:worker_threads';
import { holdClock } from './proc.ts';

if (isMainThread && process.argv.at(-1) === 'start') {
  let [last, longest] = [holdClock(), 0];
  const look = () => {
    const now = holdClock();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  setInterval(look, 1).unref();
  process.on('message', () => {
    look();
    process.send?.(longest);
    longest = 0;
  });
  process.channel?.unref();
}
