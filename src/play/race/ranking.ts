import type { Racer } from './racers.ts';

export type Ranked = Racer & { readonly rank: number };

/** Finishers in the order that they finished, and then the rest by cards home. Equal counts share a rank. */
export function ranked(racers: readonly Racer[]): Ranked[] {
  const lastFinisher = Math.max(0, ...racers.map(({ rank }) => rank ?? 0));
  const ahead = ({ cardsHome }: Racer) => racers.filter((other) => other.rank === null && other.cardsHome > cardsHome);
  return racers
    .map((racer) => ({ ...racer, rank: racer.rank ?? lastFinisher + 1 + ahead(racer).length }))
    .sort((one, other) => one.rank - other.rank);
}

/** The first to finish. There is none if nobody did, or if they have been forgotten. */
export function winnerOf<Row extends Racer>(racers: readonly Row[]): Row | null {
  return racers.find(({ rank, finishMs }) => rank === 1 && finishMs !== null) ?? null;
}
