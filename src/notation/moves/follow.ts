import type { Move } from '../../rules/move.ts';
import { failure } from '../../rules/phrase.ts';
import { HOME, isColumn } from '../../rules/place.ts';
import { emptyCells, isHome, isWon, type Position, topCard } from '../../rules/position.ts';
import type { Failure } from '../../rules/result.ts';
import type { Step } from '../../rules/step.ts';
import { ANY_CELL, meaningsOf, type WrittenMove } from './written-move.ts';

/** What the writer of a line took for granted. */
interface Convention {
  readonly apply: (position: Position, move: Move) => Step;
  /** How many cards a bare `26` takes into an empty column: what it means, then what else it may mean. */
  readonly counts: (position: Position, longest: number) => number[];
}

export const longestRun: Convention['counts'] = (_, longest) => [longest];
export const cellsPlusOne: Convention['counts'] = (position, longest) => [Math.min(longest, emptyCells(position) + 1)];

const upTo = (longest: number) => Array.from({ length: longest }, (_, index) => index + 1);

/** Freecell Solver means one card, but unless it is asked for `-snx` it leaves out the other counts too. */
export const oneOrMore: Convention['counts'] = (_, longest) => [1, ...upTo(longest).slice(1).reverse()];
export const longestOrFewer: Convention['counts'] = (_, longest) => [longest, ...upTo(longest - 1)];

export interface Followed {
  /** How many of the written moves were used. */
  readonly reached: number;
  readonly steps: Step[];
  readonly failure?: Failure;
}

/** Keeps the cost of trying other meanings in proportion to the length of the line. */
const TRIES_A_MOVE = 16;

/**
 * Plays a line until it ends or wins. Where a move has several meanings, any but the plain one is a guess, and
 * only a win bears a guess out.
 */
export function follow(start: Position, line: readonly WrittenMove[], { apply, counts }: Convention): Followed {
  const steps: Step[] = [];
  let tries = TRIES_A_MOVE * line.length;
  let furthest: Followed | undefined;

  function stop(at: number, reason: Failure): null {
    if (at > (furthest?.reached ?? -1)) {
      furthest = {
        reached: at,
        steps: [...steps],
        failure: failure('rules.inLine', { number: at + 1, move: line[at].text, reason }),
      };
    }
    return null;
  }

  function playOn(position: Position, at: number, guessed: boolean): number | null {
    if (isWon(position)) return at > 0 ? at : stop(at, failure('rules.alreadyWon'));
    if (at === line.length) return guessed ? null : at;
    const written = line[at];
    const { from, to } = written;
    if (
      typeof from === 'number' &&
      isHome(position, from) &&
      (to === HOME || (typeof to === 'number' && isHome(position, to)))
    ) {
      return playOn(position, at + 1, guessed);
    }
    const meant = meaningsOf(position, written);
    if (!meant.ok) return stop(at, meant);
    const isUnclear = meant.value.length > 1;
    const [first] = meant.value;
    const isBare = typeof from !== 'number' && from !== ANY_CELL && written.count === undefined;
    const moves =
      isBare && isColumn(first.to) && topCard(position, first.to) === null
        ? counts(position, first.count).map((count) => ({ ...first, count }))
        : meant.value;
    for (const [index, move] of moves.entries()) {
      if (tries-- <= 0) break;
      const step = apply(position, move);
      steps.push(step);
      const reached = playOn(step.after, at + 1, guessed || isUnclear || index > 0);
      if (reached !== null) return reached;
      steps.pop();
    }
    return isUnclear ? stop(at, failure('read.move.whichCell')) : null;
  }

  const reached = playOn(start, 0, false);
  return reached === null ? (furthest as Followed) : { reached, steps };
}
