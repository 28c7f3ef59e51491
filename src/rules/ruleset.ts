import { type Card, isRed, rankOf, suitOf } from './card.ts';

export const VARIANTS = ['freecell', 'baker'] as const;
export type Variant = (typeof VARIANTS)[number];

export const MAX_CELLS = 4;

export interface Ruleset {
  /** Free cells, 0 to 4. */
  readonly cells: number;
  readonly variant: Variant;
}

export const STANDARD: Ruleset = { cells: MAX_CELLS, variant: 'freecell' };

export function isStandard({ cells, variant }: Ruleset): boolean {
  return cells === STANDARD.cells && variant === STANDARD.variant;
}

/** Whether `card` may lie on `parent` in a column. */
export function buildsOn({ variant }: Ruleset, card: Card, parent: Card): boolean {
  if (rankOf(parent) !== rankOf(card) + 1) return false;
  return variant === 'baker' ? suitOf(card) === suitOf(parent) : isRed(card) !== isRed(parent);
}
