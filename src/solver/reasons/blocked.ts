// Reasons from the first move of the better line that cannot be made after the mistake, where the mistake's own card is
// what stands in the way.

import type { Card } from '../../rules/card.ts';
import { phrase } from '../../rules/phrase.ts';
import { isColumn } from '../../rules/place.ts';
import { cardsAt, emptyCells, emptyColumns, moveCapacity, type Position } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { type Evidence, HORIZON, reason, saying, when } from './evidence.ts';
import { pileFrom, seatOf, targetOf } from './follow.ts';
import { gainOf } from './gain.ts';
import type { Reason } from './reason.ts';

interface Block extends Evidence {
  /** The move of the better line that cannot be made, and the position in which it was tried. */
  readonly at: number;
  readonly wanted: Step;
  readonly position: Position;
}

export function blocked(evidence: Evidence): Reason | null {
  const { played, card, better, tried } = evidence;
  const at = tried.positions.length - 1;
  const position = tried.positions[at];
  const target = targetOf(played);
  if (!tried.obstacle || at >= HORIZON) return null;
  if (seatOf(position, card) !== target || seatOf(better[at].before, card) === target) return null;
  const block = { ...evidence, at, wanted: better[at], position };
  if (target === 'cell') return byCell(block);
  if (target === 'column') return byColumn(block);
  if (target !== 'home') return byBuilding(block, target);
  return tried.obstacle === 'noPlace' && targetOf(block.wanted) === card ? reason('sentHome', named(block)) : null;
}

function named({ card, wanted, at }: Block) {
  return { card: { card }, other: { card: wanted.cards[0] }, when: when(at) };
}

function byCell(block: Block): Reason | null {
  const { played, card, better, tried, wanted, position } = block;
  const last = emptyCells(played.after) === 0 && targetOf(better[0]) !== 'cell' ? 'yes' : 'no';
  if (tried.obstacle === 'noRoom') {
    const count = runThatFits(block, emptyCells, { ...position, cells: [...position.cells, null] });
    return count ? reason('cellForRun', { ...named(block), last, count }) : null;
  }
  if (tried.obstacle !== 'noPlace') return null;
  if (targetOf(wanted) === card) return reason('parkedBase', named(block));
  if (targetOf(wanted) !== 'cell') return null;
  return withGain(block, reason('filledCell', { ...named(block), last }));
}

function byColumn(block: Block): Reason | null {
  const { played, better, tried, wanted, position } = block;
  if (tried.obstacle === 'noRoom') {
    const count = runThatFits(block, emptyColumns, { ...position, columns: [...position.columns, []] });
    return count ? reason('columnForRun', { ...named(block), count }) : null;
  }
  if (tried.obstacle !== 'noPlace' || targetOf(wanted) !== 'column') return null;
  if (wanted.cards.some((each) => played.cards.includes(each))) return null;
  const isSingle = (step: Step) => targetOf(step) === 'column' && step.move.count === 1;
  if (isSingle(played) && !isSingle(wanted) && !isSingle(better[0])) {
    return reason('singleCard', { ...named(block), count: wanted.move.count });
  }
  return withGain(block, reason('spentColumn', named(block)));
}

function byBuilding(block: Block, parent: Card): Reason | null {
  const { played, card, tried, wanted, position } = block;
  if (tried.obstacle === 'noPlace') {
    if (targetOf(wanted) !== parent) return null;
    return withGain(block, reason('tookPlace', { ...named(block), parent: { card: parent } }));
  }
  const [other] = wanted.cards;
  const pile = pileFrom(position, other);
  if (!coveredBy(played).includes(other) || !pile.includes(card) || wanted.cards.includes(card)) return null;
  if (coveredBy(block.better[0]).includes(other)) return null;
  if (tried.obstacle === 'covered') return withGain(block, reason('buried', named(block)));
  const room = moveCapacity(position, targetOf(wanted) === 'column');
  const isTooLong = tried.obstacle === 'noRoom' && wanted.move.count <= room;
  return isTooLong ? reason('longRun', { ...named(block), count: pile.length, room }) : null;
}

/** The cards that a move puts others on top of. */
function coveredBy({ before, move }: Step): readonly Card[] {
  return isColumn(move.to) ? cardsAt(before, move.to) : [];
}

/** The length of the wanted run, if it is the better line's own and lacks only the one more empty place of `roomier`. */
function runThatFits(
  { wanted, position }: Block,
  empty: (position: Position) => number,
  roomier: Position,
): number | null {
  const { count } = wanted.move;
  const fits = empty(wanted.before) > empty(position) && count <= moveCapacity(roomier, targetOf(wanted) === 'column');
  return fits && pileFrom(position, wanted.cards[0]).length === count ? count : null;
}

/** Adds what the wanted move is for. Where the better move takes the same kind of place, only that tells them apart. */
function withGain(block: Block, found: Reason): Reason | null {
  const isAlike = targetOf(block.better[0]) === targetOf(block.played);
  const gain = gainOf(block.played, block.better.slice(block.at), isAlike);
  if (gain) return saying(found.kind, phrase('reason.withGain', { reason: found.says, gain }));
  return isAlike ? null : found;
}
