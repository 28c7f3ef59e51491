// Loaded into the bot's process. It answers each message with the longest that the main thread was held since the last.
import { isMainThread } from 'node:worker_threads';
import { watchHolds } from './proc.ts';

if (isMainThread && process.argv.at(-1) === 'start') {
  const { take } = watchHolds();
  process.on('message', () => process.send?.(take()));
  process.channel?.unref();
}
