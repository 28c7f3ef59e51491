/** A checked value, or the reason in plain words why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  readonly reason: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(reason: string): Failure {
  return { ok: false, reason };
}

/** For text that this program wrote itself, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}
