import type { Move } from '../rules/move.ts';
import { HOME } from '../rules/place.ts';
import { canGoHome, type Position } from '../rules/position.ts';
import type { Variant } from '../rules/ruleset.ts';
import { applyMove } from '../rules/step.ts';
import { lineTo, MAX_STATES } from './arena.ts';
import { beamSearch } from './beam.ts';
import { bestFirst } from './best-first.ts';
import type { Order } from './move-cost.ts';
import type { Verdict } from './verdict.ts';
import { fittedTable } from './weights.ts';

// The two questions that everything else is built from. Their lines are not yet checked against the rules.

/** A search that goes wrong early rarely recovers, so several short tries come before the one that may fill the arena. */
const TRIES = [300, 300, 300, 400, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000, 20_000, MAX_STATES];
/** In 256ths of the price of an ordinary move, roughly. The first try and the last have none. */
const JITTER = 220;

export const FULL_BUDGET = TRIES.reduce((sum, states) => sum + states);

const ordersByVariant = new Map<Variant, Order[]>();

function ordersFor(variant: Variant): Order[] {
  const known = ordersByVariant.get(variant);
  if (known) return known;
  const weights = fittedTable(`order-${variant}`);
  const made = TRIES.map((states, seed) => ({
    weights,
    seed,
    jitter: seed === 0 || states === MAX_STATES ? 0 : JITTER,
  }));
  ordersByVariant.set(variant, made);
  return made;
}

/** Any win, or a proof that there is none, within `budget` states. A larger budget never changes a verdict reached. */
export function decide(position: Position, budget = FULL_BUDGET): { result: Verdict; states: number } {
  const orders = ordersFor(position.ruleset.variant);
  let states = 0;
  for (let index = 0; index < TRIES.length && states < budget; index++) {
    // The first try wins most deals, and is faster for leaving out moves. So it alone proves nothing.
    const splitsRuns = index > 0;
    const search = bestFirst(position, orders[index], Math.min(TRIES[index], budget - states), splitsRuns);
    states += search.states;
    if (search.outcome === 'won') return { result: { verdict: 'solved', moves: lineTo(search.states - 1) }, states };
    if (search.outcome === 'exhausted' && splitsRuns) return { result: { verdict: 'impossible' }, states };
  }
  return { result: { verdict: 'unknown' }, states };
}

/** A win no longer than the one given. The work is at most `width` states for each move of the result. */
export function shorten(position: Position, win: readonly Move[], width: number, splitsRuns = true): readonly Move[] {
  const weights = fittedTable(`net-${position.ruleset.variant}`);
  const end = beamSearch(position, { weights, width, guide: win, splitsRuns });
  return withoutDetours(position, end === null ? win : lineTo(end));
}

/** Parking a card that auto-play then takes is the same as sending it home, which is what a person would do. */
function withoutDetours(start: Position, moves: readonly Move[]): Move[] {
  let position = start;
  return moves.map((move) => {
    const { before, after, cards, autoPlayed } = applyMove(position, move);
    position = after;
    const detour = move.count === 1 && canGoHome(before, cards[0]) && autoPlayed.includes(cards[0]);
    return detour ? { ...move, to: HOME } : move;
  });
}
