import type { Move } from '../rules/move.ts';
import { HOME } from '../rules/place.ts';
import { canGoHome, type Position } from '../rules/position.ts';
import { applyMove } from '../rules/step.ts';
import { lineTo, MAX_STATES } from './arena.ts';
import { beamSearch, MAX_LEVELS } from './beam.ts';
import { bestFirst, type Try } from './best-first.ts';
import type { Verdict } from './verdict.ts';
import { fittedTable } from './weights.ts';

// The two questions that everything else is built from. Their lines are not yet checked against the rules.

/**
 * A search that goes wrong early rarely recovers, so a few short tries come before the one that may fill the arena.
 * The first two win all but one deal in 450, and are faster for leaving out moves. So they prove nothing.
 */
const TRIES: readonly Try[] = [
  { size: 400, splitsRuns: false, seed: 0 },
  { size: 800, splitsRuns: false, seed: 1 },
  { size: 2000, splitsRuns: true, seed: 2 },
  { size: 5000, splitsRuns: true, seed: 3 },
  { size: MAX_STATES, splitsRuns: true, seed: 0 },
];

/** A beam sees a game otherwise, and wins some with few cells in which a full arena was lost. */
const LAST_WIDTH = 1000;
const LAST_BEAM_STATES = LAST_WIDTH * MAX_LEVELS;

export const FULL_BUDGET = TRIES.reduce((sum, { size }) => sum + size, LAST_BEAM_STATES);

/** Any win, or a proof that there is none, within `budget` states. A larger budget never changes a verdict reached. */
export function decide(position: Position, budget = FULL_BUDGET): { result: Verdict; states: number } {
  const prices = fittedTable(`order-${position.ruleset.variant}`);
  let states = 0;
  let hasRunDry = false;
  for (const next of TRIES) {
    if (states >= budget) return { result: { verdict: 'unknown' }, states };
    if (hasRunDry && !next.splitsRuns) continue;
    const search = bestFirst(position, prices, next, budget - states);
    states += search.states;
    if (search.outcome === 'won') return { result: { verdict: 'solved', moves: lineTo(search.states - 1) }, states };
    hasRunDry = search.outcome === 'exhausted';
    if (hasRunDry && next.splitsRuns) return { result: { verdict: 'impossible' }, states };
  }
  if (states + LAST_BEAM_STATES > budget) return { result: { verdict: 'unknown' }, states };
  const end = beamSearch(position, { weights: fittedTable(`net-${position.ruleset.variant}`), width: LAST_WIDTH });
  const result: Verdict = end === null ? { verdict: 'unknown' } : { verdict: 'solved', moves: lineTo(end) };
  return { result, states: states + (end ?? LAST_BEAM_STATES) };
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
