import type { Position } from '../../src/rules/position.ts';
import { PRICES, usePrices } from '../../src/solver/move-cost.ts';
import { scramble } from '../../src/solver/piles.ts';
import { Adam, roundedWeights } from './adam.ts';
import { SharedPrices } from './shared-prices.ts';
import { type Choice, type Line, type Trial, tryAtRandom } from './trial.ts';

const BUDGET = 150;
/** What the later tries cost, in states, when the first one fails. */
const FAILURE_COST = 250;
/** What a move of the win costs, in states, as it is checked and printed and should not be one too many. */
const STATES_A_MOVE = 1.5;
/** How much it counts, in states, that the line which went on to win was not the one taken. It fades with time. */
const HINDSIGHT = 4;
const GAMES_A_STEP = 256;
const RATE = 2;
/** How many of the latest states of a stage make its usual work. */
const REMEMBERED = 300;

/** By stage, the mean work that was left, and how many states it is the mean of. */
type UsualWork = Map<number, { work: number; count: number }>;

/** The work from each state of a trial to its end, less what is usual at that stage. */
function extraWork({ stages, win }: Trial, usual: UsualWork): number[] {
  const all = win ? stages.length + STATES_A_MOVE * win.length : BUDGET + FAILURE_COST;
  return stages.map((stage, state) => {
    // A search that is nearly out of budget has less hope.
    const key = 4 * stage + Math.floor((4 * state) / (BUDGET + 1));
    const known = usual.get(key) ?? { work: 0, count: 0 };
    usual.set(key, known);
    const extra = all - state - known.work;
    known.count = Math.min(REMEMBERED, known.count + 1);
    known.work += extra / known.count;
    return extra;
  });
}

/** Asks for `line` to be likelier in this choice, or less likely if `pull` is negative. */
function favour(line: Line, { rivals, chances }: Choice, pull: number): void {
  line.blame += pull;
  for (let index = 0; index < rivals.length; index++) rivals[index].blame -= pull * chances[index];
}

function learn({ lines, choices, win }: Trial, extra: number[], hindsight: number, gradient: Float32Array): void {
  let played = 0;
  for (const choice of choices) {
    favour(choice.taken, choice, -extra[choice.states]);
    if (!win) continue;
    favour(win[played], choice, hindsight);
    if (choice.taken === win[played]) played++;
  }
  for (let index = lines.length - 1; index >= 0; index--) {
    const { before, prices, blame } = lines[index];
    if (blame === 0) continue;
    if (before) before.blame += blame;
    for (const price of prices) gradient[price] += blame;
  }
}

/** Fits the best-first search's prices by policy gradient: choices that led to less work than usual get cheaper. */
export function fitOrder(games: number, deal: (game: number) => Position): Int16Array {
  const shared = new SharedPrices();
  const adam = new Adam(shared.parts);
  const gradient = new Float32Array(PRICES);
  const usual: UsualWork = new Map();
  let draws = 0;
  const random = () => (scramble(++draws) >>> 0) / 2 ** 32;
  for (let game = 0; game < games; game++) {
    const left = 1 - game / games;
    if (game % GAMES_A_STEP === 0) {
      shared.carryBack(gradient, adam.gradient);
      gradient.fill(0);
      adam.step(RATE * left);
      usePrices(roundedWeights(shared.prices, 1));
    }
    const trial = tryAtRandom(deal(game), BUDGET, random);
    learn(trial, extraWork(trial, usual), HINDSIGHT * (0.2 + left * left), gradient);
  }
  return roundedWeights(shared.prices, 1);
}
