import type { Card } from '../../rules/card.ts';
import { dealNumberOf, dealsStartingLike, numberedDeal, TELLING_CARDS } from '../../rules/deal.ts';
import { phrase } from '../../rules/phrase.ts';
import { type Position, positionKey } from '../../rules/position.ts';
import type { Phrase } from '../../rules/result.ts';
import { buildsOn, type Ruleset } from '../../rules/ruleset.ts';
import type { Layout, Table } from './layout.ts';
import { type Fits, tablesWithGaps } from './lost-gaps.ts';

/** A position that a text may mean. */
export interface Reading {
  readonly position: Position;
  readonly layout: Layout;
  /** Whole sentences on what was taken for granted. */
  readonly notes: readonly Phrase[];
}

/** A table, and the rest of the position that goes with it. */
export type Candidate = Table & { readonly rest: Omit<Position, 'columns'>; readonly notes: readonly Phrase[] };

const MOST_DEALT = 7;
/** Rows with no gaps can stand for 40,320 tables, and nobody can be asked about more than a few. */
const MOST_LISTED = 60;

function readingsOf(candidates: readonly Candidate[], fits: Fits): Reading[] {
  const readings = candidates.flatMap(({ layout, rest, notes, ...table }) => {
    const tables =
      'rows' in table
        ? tablesWithGaps(table.rows, fits, rest.ruleset, MOST_LISTED)
        : [table.columns].filter((columns) =>
            columns.every((column, index) => column.every((card, depth) => fits(card, column.slice(0, depth), index))),
          );
    return tables.map((columns) => ({ position: { ...rest, columns }, layout, notes }));
  });
  const keys = readings.map(({ position }) => positionKey(position));
  return readings.filter((_, index) => keys.indexOf(keys[index]) === index);
}

function builds(ruleset: Ruleset, card: Card, column: readonly Card[]): boolean {
  return column.length === 0 || buildsOn(ruleset, card, column[column.length - 1]);
}

/** The readings that are a numbered deal, or one played on. So many cards lie as they were dealt by no accident. */
function fromNumberedDeal(candidates: readonly Candidate[], readings: readonly Reading[]): Reading[] {
  const openings = readings.filter(({ position: { columns } }) =>
    columns.every(({ length }) => length >= MOST_DEALT - 1),
  );
  const opening = openings.slice(0, 2).find(({ position }) => dealNumberOf(position.columns) !== null);
  if (opening) return [opening];
  const { ruleset } = readings[0].position;
  const oneOfEachLayout = new Map(readings.map(({ layout, position }) => [layout, position.columns]));
  for (const number of dealsStartingLike([...oneOfEachLayout.values()])) {
    const dealt = numberedDeal(number).columns;
    const asDealt = (column: readonly Card[], index: number) => {
      const moved = column.findIndex((card, depth) => card !== dealt[index][depth]);
      return moved < 0 ? column.length : moved;
    };
    const played = readingsOf(
      candidates,
      (card, column, index) => builds(ruleset, card, column) || asDealt([...column, card], index) > column.length,
    );
    const unmoved = ({ position }: Reading) =>
      position.columns.reduce((sum, column, index) => sum + asDealt(column, index), 0);
    if (played.some((reading) => unmoved(reading) >= TELLING_CARDS)) return played;
  }
  return [];
}

/** The readings that are left when those that could arise in play are preferred. More than one is a question. */
export function choose(candidates: readonly Candidate[]): Reading[] {
  const { ruleset } = candidates[0].rest;
  const arisesInPlay: Fits = (card, column) => column.length < MOST_DEALT || builds(ruleset, card, column);
  const playable = readingsOf(candidates, arisesInPlay);
  const usual = candidates.filter(({ isUsual }) => isUsual);
  if (playable.length === 0) return readingsOf(usual.length > 0 ? usual : candidates, () => true);

  const isUsualPlayable = readingsOf(usual, arisesInPlay).length > 0;
  const open = isUsualPlayable ? playable : [...readingsOf(usual, () => true), ...playable];
  if (open.length === 1) return open;
  const known = fromNumberedDeal(candidates, open);
  if (known.length > 0) return known;
  if (!isUsualPlayable) return open;
  return readingsOf(usual, arisesInPlay).map((reading) =>
    reading.layout === 'rows' ? { ...reading, notes: [...reading.notes, phrase('read.note.takenAsGapless')] } : reading,
  );
}
