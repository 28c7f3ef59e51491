import type { Card } from '../../../rules/card.ts';
import { movePhrase } from '../../../rules/describe.ts';
import { phrase } from '../../../rules/phrase.ts';
import { isCell, isColumn } from '../../../rules/place.ts';
import { cardsAt, emptyCells, emptyColumns, moveCapacity, runLength, topCard } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import type { Step } from '../../../rules/step.ts';
import { cardsOver, type Goal, isWanted, runFrom, waitsFor } from './goal.ts';

export interface Cost {
  readonly cost: Phrase;
  readonly marks: readonly Card[];
}

/** The move that put the goal out of reach. */
export interface WrongTurn {
  readonly goal: Goal;
  readonly step: Step;
  /** The way to the goal that was still there before it. */
  readonly missed: readonly Step[];
  /** Infinity where there is no limit. */
  readonly movesLeft: number;
}

function parentOf({ before, move }: Step): Card | null {
  return isColumn(move.to) ? topCard(before, move.to) : null;
}

function fillsColumn(step: Step): boolean {
  return isColumn(step.move.to) && parentOf(step) === null;
}

function splitRun({ goal, step }: WrongTurn): Cost | undefined {
  const { before, move, cards } = step;
  if (!('run' in goal) || !fillsColumn(step) || !goal.run.includes(cards[0])) return;
  const [count, room] = [runLength(before, move.from), moveCapacity(before, true)];
  if (count <= room || move.count < room) return;
  return { cost: phrase('lesson.cost.splitRun', { count, room }), marks: goal.run };
}

function tookPlace({ step, missed }: WrongTurn): Cost | undefined {
  const [parent, [card]] = [parentOf(step), step.cards];
  const other = parent === null ? undefined : missed.find((each) => parentOf(each) === parent)?.cards[0];
  if (parent === null || other === undefined || other === card) return;
  const cost = phrase('lesson.cost.tookPlace', { card: { card }, parent: { card: parent }, other: { card: other } });
  return { cost, marks: [card, other] };
}

function buried({ goal, step: { before, move, cards, after } }: WrongTurn): Cost | undefined {
  if (!isColumn(move.to) || !cardsAt(after, move.to).includes(cards[0])) return;
  const wanted = cardsAt(before, move.to).findLast((card) => isWanted(goal, card) && waitsFor(cards[0], card));
  if (wanted === undefined) return;
  const over = cardsOver(after, wanted);
  return {
    cost: phrase('lesson.cost.buried', { card: { card: wanted }, count: over.length }),
    marks: [wanted, ...over],
  };
}

/** A run that the missed way moves is now longer than the room that this move has left. */
function stuckRun({ step, missed }: WrongTurn): Cost | undefined {
  const { before, cards, after } = step;
  const room = moveCapacity(after);
  const run = missed
    .filter((each) => each.cards.length > 1 && !cards.includes(each.cards[0]))
    .map((each) => runFrom(after, each.cards[0]))
    .find(({ length }) => length > room);
  if (!run || room >= moveCapacity(before)) return;
  // Where the run never fitted and the right way takes a cell too, taking one was not the fault.
  if (run.length > moveCapacity(before) && isCell(step.move.to) && isCell(missed[0].move.to)) return;
  const values = { card: { card: cards[0] }, head: { card: run[0] }, count: run.length, room };
  const cost = phrase(isCell(step.move.to) ? 'lesson.cost.cellStopsRun' : 'lesson.cost.columnStopsRun', values);
  return { cost, marks: [...cards, ...run] };
}

function tookColumn({ step, missed }: WrongTurn): Cost | undefined {
  const [[card], other] = [step.cards, missed.find(fillsColumn)?.cards[0]];
  if (!fillsColumn(step) || emptyColumns(step.after) > 0 || other === undefined || other === card) return;
  return { cost: phrase('lesson.cost.tookColumn', { card: { card }, other: { card: other } }), marks: [card, other] };
}

/** The missed way parks more cards than there are now cells for. */
function tookCell({ step, missed }: WrongTurn): Cost | undefined {
  const [[card], left] = [step.cards, emptyCells(step.after)];
  const parked = missed.flatMap(({ move, cards }) => (isCell(move.to) ? cards : []));
  if (!isCell(step.move.to) || emptyColumns(step.after) > 0) return;
  if (parked.includes(card) || parked.length <= left) return;
  const cost = phrase('lesson.cost.tookCell', { card: { card }, others: parked.map((card) => ({ card })) });
  return { cost, marks: [card, ...parked] };
}

function wasted({ missed, movesLeft }: WrongTurn): Cost {
  const [{ before, move, cards }] = missed;
  const better = movePhrase(before, move);
  const cost =
    movesLeft === Infinity
      ? phrase('lesson.cost.noWay', { better })
      : phrase('lesson.cost.tooSlow', { better, count: movesLeft });
  return { cost, marks: cards };
}

/** The most telling of the things that are true of this turn. */
export function costOf(turn: WrongTurn): Cost {
  const told =
    splitRun(turn) ?? tookPlace(turn) ?? buried(turn) ?? stuckRun(turn) ?? tookColumn(turn) ?? tookCell(turn);
  return told ?? wasted(turn);
}
