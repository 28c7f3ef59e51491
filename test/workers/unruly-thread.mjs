import { threadId } from 'node:worker_threads';

/** A thread that does whatever the job's first argument says, in place of solving it. */
export default function obey({ args: [{ act, gate }] }) {
  if (act === 'exit') process.exit(1);
  if (act === 'throw') throw new Error('out of cards');
  while (act === 'spin');
  if (act === 'wait') Atomics.wait(gate, 0, 0);
  return { threadId };
}
