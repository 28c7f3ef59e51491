// Apart from the readers, so that the command line can list the layouts without loading them.
import type { Card } from '../../rules/card.ts';

export const LAYOUTS = ['columns', 'rows'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** The columns that a text may mean, or rows whose gaps are lost and which so stand for many. */
export type Table = {
  readonly layout: Layout;
  /** The text has just the form that programs write such a board in. */
  readonly isUsual?: boolean;
} & ({ readonly columns: Card[][] } | { readonly rows: Card[][] });
