import { KING } from '../../src/rules/card.ts';
import { COLUMNS } from '../../src/rules/place.ts';
import { MAX_CELLS } from '../../src/rules/ruleset.ts';
import * as features from '../../src/solver/features.ts';
import { EFFECTS, MOVE_KINDS, moveFeatureOf, ORDER_WEIGHTS, SEQUELS } from '../../src/solver/move-cost.ts';
import { CELL_ROOM } from '../../src/solver/piles.ts';

const { BLOCKING, BLOCKINGS, featureOf, LINK, LINKS, MAX_BREAKS, PARENT_COUNTS, SUIT_RELATIONS } = features;

/** Something about a position that many features share, so that a few numbers can set all their weights. */
export interface Trait {
  /** A weight that is just good enough to win games to learn from. */
  readonly guess: number;
  /** How far a trial moves the weight. Common traits need the smallest steps. */
  readonly step: number;
  readonly shares: { readonly feature: number; readonly amount: number }[];
}

const BY_FREE_CELLS = [3, 1.4, 0.4, 0, 0];

const traits = new Map<string, Trait>();

function add(name: string, feature: number, amount: number | boolean, step: number, guess = 0): void {
  if (Number(amount) === 0) return;
  const trait = traits.get(name) ?? { guess, step, shares: [] };
  trait.shares.push({ feature, amount: Number(amount) });
  traits.set(name, trait);
}

function upTo(end: number): number[] {
  return Array.from({ length: end }, (_, index) => index);
}

/** From -1 for an ace to 1 for a king. */
function height(rank: number): number {
  return rank / 6 - 1;
}

function addSituation(link: number, blocking: number, parents: number): void {
  const situation = featureOf.situation(link, blocking, parents);
  const join = link === LINK.bottom ? 'bottom' : link === LINK.break ? 'break' : 'run';
  add('card', situation, 1, 0.5, 0.6);
  add(`link ${link}`, situation, 1, 1, { bottom: 0, break: 1, run: -0.3 }[join]);
  if (join === 'bottom' && blocking + parents > 0) return;
  add(`${join} blocking ${blocking}`, situation, blocking !== BLOCKING.nothing, 1, join === 'break' ? 0.4 : 0.1);
  add(`${join} over ${parents} parents`, situation, parents > (join === 'run' ? 1 : 0), 1.5);
  for (const rank of upTo(KING)) {
    const feature = featureOf.rankAndSituation(rank, situation);
    add(`${join} height`, feature, height(rank), 1);
    add(`${join} king`, feature, rank === KING - 1, 2);
    add(`${join} ace or two`, feature, rank < 2, 2);
    add(`height blocking ${blocking}`, feature, blocking === BLOCKING.nothing ? 0 : height(rank), 1);
  }
}

function addRank(rank: number): void {
  for (const other of upTo(KING)) {
    for (const relation of upTo(SUIT_RELATIONS)) {
      const feature = featureOf.cardBelow(rank, other, relation);
      add('rise from the card below', feature, Math.max(0, rank - other) / 6, 1);
      add('fall from the card below', feature, Math.max(0, other - rank - 1) / 6, 1);
      add('on its own rank', feature, rank === other, 2);
    }
    add('rise from the lowest below', featureOf.lowestBelow(rank, other), Math.max(0, rank - other) / 6, 0.7);
    add('over an ace', featureOf.lowestBelow(rank, other), other === 0, 0.7);
  }
  for (const breaks of upTo(MAX_BREAKS)) {
    const feature = featureOf.breakAbove(rank, breaks);
    add(`buried, ${Math.min(breaks, 2)} breaks between`, feature, 1, breaks === 0 ? 0.7 : 0.3);
    add('buried height', feature, height(rank), 0.4);
    add(`buried rank ${rank}`, feature, rank < 3 || rank === KING - 1, 0.8);
  }
  add('card', featureOf.inCell(rank), 1, 0.5, 0.4);
  add('cell height', featureOf.inCell(rank), height(rank), 1.5);
  add('cell king', featureOf.inCell(rank), rank === KING - 1, 2);
  add('cell low card', featureOf.inCell(rank), rank < 4, 2);
  add('foundation lead', featureOf.foundation(rank + 1), ((rank + 1) * (rank + 1)) / 12, 0.7);
}

function addRoom(cells: number, columns: number): void {
  const feature = featureOf.room(cells * CELL_ROOM + columns);
  add(`${cells} free cells`, feature, 1, 1.5, BY_FREE_CELLS[cells]);
  add('empty columns', feature, columns, 1.5, -1.2);
  add(`${cells} free cells and an empty column`, feature, columns > 0, 2);
  add('two empty columns', feature, columns > 1, 2);
}

function addMoveKind(kind: number): void {
  for (const sequel of upTo(2 ** SEQUELS.length)) {
    for (const lastKind of upTo(MOVE_KINDS)) {
      const feature = moveFeatureOf.sequel(lastKind, kind, sequel);
      add('move', feature, 1, 0.7, 0.8);
      add(`move of kind ${kind}`, feature, 1, 1);
      add(`kind ${kind} unrelated to a last of kind ${lastKind}`, feature, sequel === 0, 1.5);
      for (const [bit, name] of SEQUELS.entries()) add(`kind ${kind} ${name}`, feature, (sequel >> bit) & 1, 1.5);
    }
  }
  for (const effects of upTo(2 ** EFFECTS.length)) {
    for (const [bit, name] of EFFECTS.entries()) {
      add(name, moveFeatureOf.effects(kind, effects), (effects >> bit) & 1, 1.5);
      add(`kind ${kind} ${name}`, moveFeatureOf.effects(kind, effects), (effects >> bit) & 1, 1.5);
    }
  }
}

for (const link of upTo(LINKS)) {
  for (const blocking of upTo(BLOCKINGS))
    for (const parents of upTo(PARENT_COUNTS)) addSituation(link, blocking, parents);
}
for (const rank of upTo(KING)) addRank(rank);
for (const cells of upTo(MAX_CELLS + 1)) for (const columns of upTo(COLUMNS.length + 1)) addRoom(cells, columns);
for (const kind of upTo(MOVE_KINDS)) addMoveKind(kind);

export const TRAITS: readonly Trait[] = [...traits.values()];

/** A weight for each feature, from one for each trait. */
export function weightsFrom(values: ArrayLike<number>): Float32Array {
  const weights = new Float32Array(ORDER_WEIGHTS);
  for (const [index, { shares }] of TRAITS.entries()) {
    for (const { feature, amount } of shares) weights[feature] += amount * values[index];
  }
  return weights;
}
