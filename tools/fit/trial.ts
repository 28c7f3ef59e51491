import type { Position } from '../../src/rules/position.ts';
import { restore, store } from '../../src/solver/arena.ts';
import { CROWDING } from '../../src/solver/best-first.ts';
import { board, boardIsWon, keepMove, play, setUp, total } from '../../src/solver/board.ts';
import { PRICE_TABLES, priceMoves, pricing } from '../../src/solver/move-cost.ts';
import { listedMoves, listMoves } from '../../src/solver/moves.ts';
import { piles } from '../../src/solver/piles.ts';

/** A line that costs this much more than another is e times less likely to be tried next. */
const TEMPERATURE = 80;
/** Lines that cost this much more than the cheapest are taken to have no chance. */
const HOPELESS = 6 * TEMPERATURE;
const TABLES = PRICE_TABLES.length;

/** A queued move, with the moves that lead to it. */
export interface Line {
  readonly before: Line | null;
  readonly state: number;
  readonly move: number;
  readonly cost: number;
  /** Those that its last move took. */
  readonly prices: readonly number[];
  /** For the fitter: the gradient of the loss by its cost. */
  blame: number;
}

export interface Choice {
  /** How many states had been reached. */
  readonly states: number;
  readonly rivals: readonly Line[];
  readonly chances: readonly number[];
  readonly taken: Line;
}

export interface Trial {
  readonly lines: readonly Line[];
  readonly choices: readonly Choice[];
  /** For each state, a number that is the same for states that look as far from a win. */
  readonly stages: readonly number[];
  /** In order; null if the trial failed. */
  readonly win: readonly Line[] | null;
}

function choose(open: Line[], states: number, random: () => number): Choice {
  let cheapest = Number.POSITIVE_INFINITY;
  for (const { cost } of open) if (cost < cheapest) cheapest = cost;
  const rivals = open.filter(({ cost }) => cost < cheapest + HOPELESS);
  const odds = rivals.map(({ cost }) => Math.exp((cheapest - cost) / TEMPERATURE));
  const allOdds = odds.reduce((sum, each) => sum + each);
  let left = random() * allOdds;
  let drawn = 0;
  for (; drawn < rivals.length - 1 && left >= odds[drawn]; drawn++) left -= odds[drawn];
  open.splice(open.lastIndexOf(rivals[drawn]), 1);
  return { states, rivals, chances: odds.map((each) => each / allOdds), taken: rivals[drawn] };
}

function stageOfBoard(): number {
  let runs = 0;
  for (let slot = 0; slot < board.FIRST_CELL; slot++) runs += piles.runs[board.slots[slot]];
  return runs * 256 + board.slots[board.ROOM_SLOT];
}

function stepsOf(line: Line | null): Line[] {
  return line ? [...stepsOf(line.before), line] : [];
}

/** The best-first search, but drawing each line by its odds, and noting what else it might have drawn. */
export function tryAtRandom(position: Position, budget: number, random: () => number): Trial {
  setUp(position);
  store(0, 0, 0);
  pricing.isNoted = true;
  const seen = new Set([total(piles.hash)]);
  const visits = new Map<number, number>();
  const lines: Line[] = [];
  const open: Line[] = [];
  const choices: Choice[] = [];
  const stages: number[] = [];
  let before: Line | null = null;
  let changes = 0;
  while (!boardIsWon()) {
    const state = stages.push(stageOfBoard()) - 1;
    if (state === budget) return { lines, choices, stages, win: null };
    const family = total(piles.family);
    const earlier = visits.get(family) ?? 0;
    visits.set(family, earlier + 1);
    const count = listMoves(false);
    priceMoves(count, before?.move ?? 0, changes);
    for (let index = 0; index < count; index++) {
      const cost: number = (before?.cost ?? 0) + CROWDING * earlier + pricing.costs[index];
      const prices = [];
      for (let table = 0; table < TABLES; table++) prices.push(pricing.pricesTaken[TABLES * index + table]);
      const line: Line = { before, state, move: listedMoves[index], cost, prices, blame: 0 };
      lines.push(line);
      open.push(line);
    }
    do {
      if (open.length === 0) return { lines, choices, stages, win: null };
      const choice = choose(open, state, random);
      choices.push(choice);
      before = choice.taken;
      restore(before.state);
      changes = play(before.move);
    } while (seen.size === seen.add(total(piles.hash)).size);
    keepMove();
    store(state + 1, before.state, before.move);
  }
  return { lines, choices, stages, win: stepsOf(before) };
}
