import { isStorageFault } from '../store/faults.ts';
import { WorkerFailed } from '../workers/workers.ts';

export type FaultKind = 'storage' | 'worker' | 'other';

/** Sorts what this layer throws besides refusals, so that a client can say what happened. */
export function faultKind(error: unknown): FaultKind {
  if (error instanceof WorkerFailed) return 'worker';
  return isStorageFault(error) ? 'storage' : 'other';
}
