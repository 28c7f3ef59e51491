import { type Key, phrase, type ValuesFor } from '../../rules/phrase.ts';
import type { Phrase, Result } from '../../rules/result.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { ENGLISH } from '../../words/languages.ts';
import type { Game } from '../game/game.ts';
import { isStorageFault } from '../../db/faults.ts';
import type { Result } from '../../rules/result.ts';
import { type Key, type Phrase, phrase, type ValuesFor } from '../../words/phrase.ts';
import { WorkerFailed } from '../../workers/workers.ts';

/** An expected no. Nothing has changed. A client words it from `code` and `values`; `message` is its English. */
export class Refusal extends Error implements Phrase {
  readonly code: string;
  readonly values: Phrase['values'];

  constructor(why: Phrase | string = '') {
    const said = typeof why === 'string' ? phrase('text', { text: why }) : why;
    super(ENGLISH.tell(said));
    this.code = said.code;
    this.values = said.values;
  }
}

export function refusal<Code extends Key>(code: Code, ...values: ValuesFor<Code>): Refusal {
  return new Refusal(phrase(code, ...values));
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw refusal('sentence', { reason: { code: result.code, values: result.values } });
  return result.value;
}

/** The board that was acted on is not the latest. */
export class Outdated extends Refusal {
  readonly current: Game;

  constructor(current: Game) {
    super(phrase('refusal.outdated'));
    this.current = current;
  }
}

export class NotYourGame extends Refusal {
  readonly game: Game;

  constructor(game: Game) {
    super(phrase('refusal.notYourGame'));
    this.game = game;
  }
}

export class NoGame extends Refusal {}

/** It would give away something of the open daily. */
export class Spoiler extends Refusal {}

export class DailyClosed extends Refusal {
  readonly day: string;
  readonly attempt: Game | null;

  constructor(day: string, attempt: Game | null) {
    super(phrase('refusal.dailyClosed'));
    this.day = day;
    this.attempt = attempt;
  }
}

/** A numbered deal that the solver has not won. */
export class Unwinnable extends Refusal {
  readonly number: number;
  readonly ruleset: Ruleset;

  constructor(message: Phrase | string, number: number, ruleset: Ruleset) {
    super(message);
    this.number = number;
    this.ruleset = ruleset;
  }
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
