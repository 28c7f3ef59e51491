import type { Detail, Reason } from '../rules/result.ts';
import type { Messages } from './messages.js';

export type Key = keyof Messages;

/** What may fill a placeholder. A list is joined with "and", and a phrase is put into words first. */
export type Value = Detail;

/** Something to say, before its language is chosen. It is plain data, so it can be stored or sent. */
export type Phrase = Reason;

/** The values that a message needs, as arguments: none for a message without placeholders. */
export type ValuesFor<Code extends Key> = Messages[Code] extends undefined ? [] : [values: Messages[Code]];

export function phrase<Code extends Key>(code: Code, ...[values]: ValuesFor<Code>): Phrase {
  return { code, values: values ?? {} };
}
