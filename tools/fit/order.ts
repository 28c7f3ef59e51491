import type { Position } from '../../src/rules/position.ts';
import { arena } from '../../src/solver/arena.ts';
import { bestFirst } from '../../src/solver/best-first.ts';
import type { Order } from '../../src/solver/move-cost.ts';
import { scramble } from '../../src/solver/piles.ts';
import { Adam, roundedWeights } from './adam.ts';
import { TRAITS, weightsFrom } from './traits.ts';

const BUDGET = 250;
/** What the later tries cost, in states, when the first one fails. */
const FAILURE_COST = 400;
/** Checking and printing a move takes as long as this many states. */
const STATES_A_MOVE = 1.5;
const GAMES_A_TRIAL = 4;
const TRIALS_A_STEP = 16;
const SPREAD = 0.06;
const RATE = 0.004;
const SCALE = 256;

function work(order: Order, position: Position): number {
  const { outcome, states } = bestFirst(position, order, BUDGET);
  return states + (outcome === 'won' ? STATES_A_MOVE * arena.depths[states - 1] : FAILURE_COST);
}

/** `offsets` are from each trait's guess, in its own steps. */
function weightsAt(offsets: ArrayLike<number>): Int16Array {
  return roundedWeights(weightsFrom(TRAITS.map(({ guess, step }, index) => guess + step * offsets[index])), SCALE);
}

/**
 * Tunes the best-first search for least work with an evolution strategy: each trial nudges every trait at random,
 * plays the same deals with the nudge and with its opposite, and leans toward the cheaper.
 */
export function fitOrder(games: number, deal: (game: number) => Position): Int16Array {
  const offsets = new Float32Array(TRAITS.length);
  const adam = new Adam(offsets);
  const trials = games / GAMES_A_TRIAL;
  for (let trial = 1; trial <= trials; trial++) {
    const nudge = offsets.map((_, index) => (scramble(trial * TRAITS.length + index) < 0 ? -SPREAD : SPREAD));
    const positions = Array.from({ length: GAMES_A_TRIAL }, (_, index) => deal((trial - 1) * GAMES_A_TRIAL + index));
    const [forward, backward] = [1, -1].map((sign) => {
      const weights = weightsAt(offsets.map((offset, index) => offset + sign * nudge[index]));
      const order = { weights, jitter: 0, seed: 0 };
      return positions.reduce((sum, position) => sum + work(order, position), 0);
    });
    for (const [index, amount] of nudge.entries()) adam.gradient[index] += amount * (forward - backward);
    if (trial % TRIALS_A_STEP === 0) adam.step(RATE * (1 - trial / trials));
  }
  return weightsAt(offsets);
}
