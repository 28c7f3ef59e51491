import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { lineTo, MAX_STATES } from './arena.ts';
import { beamSearch } from './beam.ts';
import { bestFirst } from './best-first.ts';
import type { Verdict } from './verdict.ts';
import { fittedTable } from './weights.ts';

// The two questions that everything else is built from. Their lines are not yet checked against the rules.

export const MOVE_COST = 256;

/** A search that goes wrong early rarely recovers, so several short tries come before the one that may fill the arena. */
const TRIES = [2000, 2000, 3000, 4000, 6000, 10_000, 20_000, MAX_STATES];
const JITTER = 200;

export const FULL_BUDGET = TRIES.reduce((sum, states) => sum + states);

/** Any win, or a proof that there is none, within `budget` states. A larger budget never changes a verdict reached. */
export function decide(position: Position, budget = FULL_BUDGET): { result: Verdict; states: number } {
  const weights = fittedTable(`order-${position.ruleset.variant}`);
  let states = 0;
  for (let seed = 0; seed < TRIES.length && states < budget; seed++) {
    const jitter = seed === 0 || seed === TRIES.length - 1 ? 0 : JITTER;
    const order = { weights, moveCost: MOVE_COST, jitter, seed };
    const search = bestFirst(position, order, Math.min(TRIES[seed], budget - states));
    states += search.states;
    if (search.outcome === 'won') return { result: { verdict: 'solved', moves: lineTo(search.states - 1) }, states };
    if (search.outcome === 'exhausted') return { result: { verdict: 'impossible' }, states };
  }
  return { result: { verdict: 'unknown' }, states };
}

/** A win no longer than the one given. The work is at most `width` states for each move of the result. */
export function shorten(position: Position, win: readonly Move[], width: number): readonly Move[] {
  const weights = fittedTable(`net-${position.ruleset.variant}`);
  const end = beamSearch(position, { weights, width, guide: win });
  return end === null ? win : lineTo(end);
}
