import type { Position } from '../../src/rules/position.ts';
import { arena, restore, type State } from '../../src/solver/arena.ts';
import { beamSearch } from '../../src/solver/beam.ts';
import { FEATURES } from '../../src/solver/features.ts';
import { net, sumBoard } from '../../src/solver/net.ts';
import { scramble } from '../../src/solver/piles.ts';
import { Adam, roundedWeights } from './adam.ts';
import { Blame } from './blame.ts';
import { firstGuess } from './first-guess.ts';

const { PAIRS, WEIGHTS_A_FEATURE, ONE_MOVE, WEIGHT_OF, sums, firstUnit, secondUnit, pairValue } = net;
const { parents, depths } = arena;

/** Narrow beams teach cheaply. Wide ones find better lines, so they take the last share of the games. */
const FIRST_WIDTH = 32;
const LAST_WIDTH = 64;
const LAST_SHARE = 0.4;
const GAMES_A_STEP = 8;
const RATE = 0.0006;
/** How much likelier a state is taken to be the winner, as a power of e, for each move that it looks closer. */
const SHARPNESS = 1.5;
/** Ranking the winning state first is what a beam needs; estimating the moves left only steadies it. */
const ESTIMATE_WEIGHT = 0.12;
const MAX_ERROR = 3;
/** The first unit starts as a guess, scaled to moves, and the others as small noise. */
const GUESS_SCALE = 0.5;
const FIRST_SPREAD = 0.005;
/** Carrying the gradient back is the slow part, so a few states drawn by their odds stand for a whole level. */
const RIVALS_DRAWN = 4;

const blame = new Blame(2 * PAIRS);
const unitGradient = new Float32Array(2 * PAIRS);
const levelSums = new Int32Array(LAST_WIDTH * PAIRS);
const estimates = new Float64Array(LAST_WIDTH);
const odds = new Float64Array(LAST_WIDTH);

function firstWeights(): Float32Array {
  const guess = firstGuess();
  return Float32Array.from({ length: FEATURES * WEIGHTS_A_FEATURE }, (_, index) =>
    index % WEIGHTS_A_FEATURE === 0
      ? GUESS_SCALE * guess[index / WEIGHTS_A_FEATURE]
      : (FIRST_SPREAD * scramble(index)) / 2 ** 31,
  );
}

/** Asks for the estimate of a level's state to fall by `pull`. */
function pullOn(first: State, index: number, pull: number): void {
  for (let pair = 0; pair < PAIRS; pair++) {
    unitGradient[2 * pair] = firstUnit(levelSums[index * PAIRS + pair]) < 0 ? -pull : pull;
    unitGradient[2 * pair + 1] = secondUnit(levelSums[index * PAIRS + pair]) < 0 ? pull : -pull;
  }
  restore(first + index);
  blame.addBoard(unitGradient);
}

/** The states from `first` up to `end` are one level of the beam, and `winner` led to a win in `movesLeft`. */
function learnLevel(first: State, end: State, winner: State, movesLeft: number): void {
  const count = end - first;
  let allOdds = 0;
  for (let index = 0; index < count; index++) {
    restore(first + index);
    sumBoard();
    let estimate = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      levelSums[index * PAIRS + pair] = sums[pair];
      estimate += pairValue(sums[pair]);
    }
    estimates[index] = estimate / ONE_MOVE;
    odds[index] = Math.exp(SHARPNESS * (estimates[0] - estimates[index]));
    allOdds += odds[index];
  }
  const error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, estimates[winner - first] - movesLeft));
  pullOn(first, winner - first, 1 + ESTIMATE_WEIGHT * error);
  let draws = (scramble(winner) >>> 0) / 2 ** 32;
  for (let index = 0; index < count; index++) {
    draws += (RIVALS_DRAWN * odds[index]) / allOdds;
    if (draws >= 1) pullOn(first, index, -Math.floor(draws) / RIVALS_DRAWN);
    draws -= Math.floor(draws);
  }
}

function learnGame(win: State, gradient: Float32Array): void {
  let end = win;
  for (let winner = parents[win]; winner !== 0; winner = parents[winner]) {
    let first = winner;
    while (depths[first - 1] === depths[winner]) first--;
    learnLevel(first, end, winner, depths[win] - depths[winner]);
    end = first;
  }
  blame.settle((feature, suit, rows, row) => {
    const first = feature * WEIGHTS_A_FEATURE;
    for (let pair = 0; pair < PAIRS; pair++) {
      const weight = first + WEIGHT_OF[suit * PAIRS + pair];
      gradient[weight] += rows[row + 2 * pair];
      gradient[weight + 1] += rows[row + 2 * pair + 1];
    }
  });
}

/** Fits the beam's network by self-play: at each move, the state that went on to win should have looked best. */
export function fitNet(games: number, deal: (game: number) => Position): Int16Array {
  const exact = firstWeights();
  const adam = new Adam(exact);
  let weights = roundedWeights(exact, ONE_MOVE);
  for (let game = 0; game < games; game++) {
    const left = 1 - game / games;
    const win = beamSearch(deal(game), { weights, width: left > LAST_SHARE ? FIRST_WIDTH : LAST_WIDTH });
    if (win !== null) learnGame(win, adam.gradient);
    if ((game + 1) % GAMES_A_STEP !== 0) continue;
    adam.step(RATE * left);
    weights = roundedWeights(exact, ONE_MOVE);
  }
  return weights;
}
