// Loaded into the bot's process. It answers each message with the longest that the main thread was held since the last.
import { isMainThread } from 'node:worker_threads';
import { fromProc } from './proc.ts';

/** Leaves out the time that the thread was ready and had no core, which is the machine's doing. Waits for the disk count. */
const clock = () => performance.now() - (fromProc(`${process.pid}/schedstat`, /^\d+ (\d+)/) / 1e6 || 0);

if (isMainThread && process.argv.at(-1) === 'start') {
  let [last, longest] = [clock(), 0];
  const look = () => {
    const now = clock();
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
