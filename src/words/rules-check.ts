import type { RulesCode, RulesValues } from '../rules/reason.ts';
import type { Key, ValuesFor } from './phrase.ts';

type Placeholders<Values extends unknown[]> = Values extends [infer Named] ? keyof Named : never;

type Same<A, B> = [A, B] extends [B, A] ? true : false;

type Unmatched = {
  [Code in RulesCode]: Code extends Key
    ? Same<Placeholders<RulesValues<Code>>, Placeholders<ValuesFor<Code>>> extends true
      ? never
      : Code
    : Code;
}[RulesCode];

type None<Codes extends never> = Codes;

/** Does not compile, and names the code, if the catalogue lacks one of the rules' codes or gives it other values. */
export type RulesAreInTheCatalogue = None<Unmatched>;
