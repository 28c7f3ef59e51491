import { isStorageFault } from '../../db/faults.ts';
import { type Key, phrase, type ValuesFor } from '../../rules/phrase.ts';
import type { Phrase, Result } from '../../rules/result.ts';
import { ENGLISH } from '../../words/languages.ts';
import { WorkerFailed } from '../../workers/workers.ts';

/** An expected no. Nothing has changed. A client words it from `code` and `values`; `message` is its English. */
export class Refusal extends Error implements Phrase {
  readonly code: string;
  readonly values: Phrase['values'];

  constructor(why: Phrase) {
    super(ENGLISH.tell(why));
    this.code = why.code;
    this.values = why.values;
  }
}

export function refusal<Code extends Key>(code: Code, ...values: ValuesFor<Code>): Refusal {
  return new Refusal(phrase(code, ...values));
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw refusal('sentence', { reason: { code: result.code, values: result.values } });
  return result.value;
}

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

/** For a write that its request can do without. */
export function unlessDiskIsFull(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (faultKind(error) !== 'storage') throw error;
  }
}
