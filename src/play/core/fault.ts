import { isStorageFault } from '../../db/faults.ts';
import { phrase } from '../../rules/phrase.ts';
import type { Phrase } from '../../rules/result.ts';
import { WorkerFailed } from '../../workers/workers.ts';

export type FaultKind = 'storage' | 'worker' | 'other';

/** Sorts what this layer throws besides refusals, so that a client can say what happened. */
export function faultKind(error: unknown): FaultKind {
  if (error instanceof WorkerFailed) return 'worker';
  return isStorageFault(error) ? 'storage' : 'other';
}

const FAULT_KEYS = { storage: 'fault.storage', worker: 'fault.worker', other: 'fault.other' } as const;

export function faultPhrase(error: unknown): Phrase {
  return phrase(FAULT_KEYS[faultKind(error)]);
}
