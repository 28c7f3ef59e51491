// Apart from result.ts, so that the package's declarations do not need the generated list of messages.
import type { Messages } from './messages.d.ts';
import type { Failure, Phrase } from './result.ts';

export type Key = keyof Messages;

/** The values that a message needs, as arguments: none for a message without placeholders. */
export type ValuesFor<Code extends Key> = Messages[Code] extends undefined ? [] : [values: Messages[Code]];

export function phrase<Code extends Key>(code: Code, ...[values]: ValuesFor<Code>): Phrase {
  return { code, values: values ?? {} };
}

export function failure<Code extends Key>(code: Code, ...[values]: ValuesFor<Code>): Failure {
  return { ok: false, code, values: values ?? {} };
}
