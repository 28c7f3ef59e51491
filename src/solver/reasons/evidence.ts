import type { Card } from '../../rules/card.ts';
import { phrase, type ValuesFor } from '../../rules/phrase.ts';
import type { Phrase, Value } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import type { Followed } from './follow.ts';
import type { Reason, ReasonKind } from './reason.ts';

/** A mistake, and what a reason for it is worked out from. */
export interface Evidence {
  /** Counted from 0. */
  readonly index: number;
  readonly played: Step;
  /** The first card that `played` moved. */
  readonly card: Card;
  /** The player's next few moves. */
  readonly later: readonly Step[];
  /** A whole win from before `played`. */
  readonly better: readonly Step[];
  /** The same line, tried after `played`. */
  readonly tried: Followed;
}

/** How many moves of a line a reason may ask a player to look through. */
export const HORIZON = 8;

export function reason<Kind extends ReasonKind>(kind: Kind, ...values: ValuesFor<`reason.${Kind}`>): Reason {
  return saying(kind, phrase<`reason.${Kind}`>(`reason.${kind}`, ...values));
}

/** Marks every card that the sentences name. */
export function saying(kind: ReasonKind, says: Phrase): Reason {
  return { kind, says, cards: [...new Set(cardsNamed(says))] };
}

function cardsNamed(value: Value): Card[] {
  if (typeof value !== 'object') return [];
  if ('card' in value) return [value.card];
  return 'code' in value ? Object.values(value.values).flatMap(cardsNamed) : [];
}

/** `at once`, or `2 moves later`, for a move of the better line counted from 0. */
export function when(moves: number): Phrase {
  return phrase('reason.when', { moves });
}
