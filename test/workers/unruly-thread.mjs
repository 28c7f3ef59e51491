import { threadId } from 'node:worker_threads';

/** A thread that does whatever the job's first argument says, in place of solving it. */
export default function obey({ name, args: [{ act, gate, starts }] }) {
  if (starts) Atomics.add(starts, 0, 1);
  if (act === 'exit') process.exit(1);
  if (act === 'throw') throw new Error('out of cards');
  if (act === 'linger') setImmediate(() => Atomics.store(gate, 0, 1));
  while (act === 'spin');
  if (act === 'wait' || (act === 'outgrow' && !name.startsWith('brief'))) Atomics.wait(gate, 0, 0);
  return act === 'outgrow' && name.startsWith('brief') ? null : { threadId };
}
