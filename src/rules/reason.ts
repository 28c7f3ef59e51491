import { type Card, cardLabel } from './card.ts';
import { PLAY_ENGLISH } from './english/play.ts';
import { READ_ENGLISH } from './english/read.ts';
import { placeName } from './place.ts';
import type { Detail, Failure, Reason } from './result.ts';
import { rulesetName } from './ruleset.ts';

/** The rules cannot use the catalogue, so they have their own English. `words/rules-check.ts` ties the two together. */
export const RULES_ENGLISH = { ...PLAY_ENGLISH, ...READ_ENGLISH };

export type RulesCode = keyof typeof RULES_ENGLISH;

type Unworded<Values> = { [Name in keyof Values]: Values[Name] extends number ? number : Detail };

/** The values of a code, as arguments: none for a code without placeholders. */
export type RulesValues<Code extends RulesCode> =
  Parameters<(typeof RULES_ENGLISH)[Code]> extends [infer Values] ? [values: Unworded<Values>] : [];

export type CardNamer = (card: Card) => string;

export function coded<Code extends RulesCode>(code: Code, ...[values]: RulesValues<Code>): Reason {
  return { code, values: (values ?? {}) as Reason['values'] };
}

export function refuse<Code extends RulesCode>(code: Code, ...values: RulesValues<Code>): Failure {
  const said = coded(code, ...values);
  return { ok: false, reason: inEnglish(said), code, values: said.values };
}

/** For a reason that the rules made. */
export function inEnglish({ code, values }: Reason, name: CardNamer = cardLabel): string {
  const worded: Record<string, string | number> = {};
  for (const key in values) {
    const value = values[key];
    worded[key] = typeof value === 'object' ? detailInEnglish(value, name) : value;
  }
  return RULES_ENGLISH[code as RulesCode](worded as never);
}

function detailInEnglish(detail: Detail, name: CardNamer): string {
  if (typeof detail !== 'object') return String(detail);
  if ('card' in detail) return name(detail.card);
  if ('place' in detail) return placeName(detail.place);
  if ('ruleset' in detail) return rulesetName(detail.ruleset);
  if ('code' in detail) return 'reason' in detail ? String(detail.reason) : inEnglish(detail, name);
  const items = Object.values<Detail>(detail).map((item) => detailInEnglish(item, name));
  return new Intl.ListFormat('en-GB').format(items);
}
