import type { Card } from './card.ts';
import type { Place } from './place.ts';
import type { Ruleset } from './ruleset.ts';

/** A checked value, or the reason in plain words why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

/** A value in a reason. Cards, places, rules and days stay as they are until a language names them. */
export type Detail =
  | string
  | number
  | { readonly card: Card }
  | { readonly place: Place }
  | { readonly ruleset: Ruleset }
  | { readonly day: string }
  | { readonly month: string }
  | Reason
  | readonly Detail[];

/** A key of the catalogues in `assets/words`, and what fills its placeholders. */
export interface Reason {
  readonly code: string;
  readonly values: Readonly<Record<string, Detail>>;
}

export interface Failure extends Reason {
  readonly ok: false;
  /** In English. */
  readonly reason: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(reason: string): Failure {
  return { ok: false, reason, code: 'text', values: { text: reason } };
}

/** For text that this program wrote itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
