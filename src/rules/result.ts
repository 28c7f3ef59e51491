import type { Card } from './card.ts';
import type { Place } from './place.ts';
import type { Ruleset } from './ruleset.ts';

/** What fills a placeholder. It stays as it is until a language names it, and a list is joined with "and". */
export type Value =
  | string
  | number
  | { readonly card: Card }
  | { readonly place: Place }
  | { readonly move: { readonly from: Place; readonly to: Place; readonly count?: number } }
  | { readonly ruleset: Ruleset }
  | { readonly day: string }
  | { readonly month: string }
  | Phrase
  | readonly Value[];

/** Something to say, before its language is chosen. It is plain data, so it can be stored or sent. */
export interface Phrase {
  /** A key of the catalogues in `assets/words`. */
  readonly code: string;
  readonly values: Readonly<Record<string, Value>>;
}

export interface Failure extends Phrase {
  readonly ok: false;
}

/** A checked value, or why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** For what this program wrote itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.code} ${JSON.stringify(result.values)}`);
  return result.value;
}
