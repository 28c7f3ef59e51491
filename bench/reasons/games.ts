import { LAST_DEAL, numberedDeal } from '../../src/rules/deal.ts';
import { endOf } from '../../src/rules/line.ts';
import type { Move } from '../../src/rules/move.ts';
import { isCell } from '../../src/rules/place.ts';
import { cardsHome, emptyColumns, isWon, type Position } from '../../src/rules/position.ts';
import { type Ruleset, STANDARD } from '../../src/rules/ruleset.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import { decide, shorten } from '../../src/solver/search.ts';
import { positionsAlong } from '../../src/solver/turning-point.ts';
import { carelessLine, type Habit, type Pick, seeded } from '../careless.ts';

export interface Game {
  readonly start: Position;
  readonly moves: readonly Move[];
}

const MOST_MOVES = 60;
const BUDGET = 5000;
const WIDTH = 20;
const MOVES_PER_SLIP = 10;

const parks: Habit = ({ move }) => isCell(move.to);
const grabs: Habit = ({ before, after }) =>
  cardsHome(after) > cardsHome(before) || emptyColumns(after) < emptyColumns(before);

function winFrom(position: Position): readonly Move[] | null {
  const { result } = decide(position, BUDGET);
  return result.verdict === 'solved' ? shorten(position, result.moves, WIDTH) : null;
}

/** Follows a short win, but now and then plays without looking. With `undoes`, a slip that loses is taken back. */
function slippingLine(start: Position, pick: Pick, undoes: boolean): Step[] {
  const steps: Step[] = [];
  let win = winFrom(start) ?? [];
  while (win.length > 0) {
    const position = endOf(start, steps);
    const [slip] = pick(MOVES_PER_SLIP) === 0 ? carelessLine(position, 1, pick) : [];
    const rest = slip && (isWon(slip.after) ? [] : winFrom(slip.after));
    if (slip && !rest && !undoes) return [...steps, slip, ...carelessLine(slip.after, MOVES_PER_SLIP, pick)];
    steps.push(slip && rest ? slip : applyMove(position, win[0]));
    win = rest ?? win.slice(1);
  }
  return steps;
}

const STYLES: readonly ((start: Position, pick: Pick) => Step[])[] = [
  (start, pick) => carelessLine(start, MOST_MOVES, pick),
  (start, pick) => carelessLine(start, MOST_MOVES, pick, parks),
  (start, pick) => carelessLine(start, MOST_MOVES, pick, grabs),
  (start, pick) => slippingLine(start, pick, false),
  (start, pick) => slippingLine(start, pick, true),
];

const OTHER_RULES: readonly Ruleset[] = [
  { ...STANDARD, cells: 3 },
  { ...STANDARD, cells: 2 },
  { ...STANDARD, variant: 'baker' },
];

/**
 * Games from winnable boards, in each style by turns. Three in ten are under other rules. One in ten starts part of the
 * way through a deal, as an import may; with `movesLeft` all start that near the end, where a review is quick.
 */
export function carelessGames(count: number, seed: number, movesLeft?: number): Game[] {
  const pick = seeded(seed);
  const games: Game[] = [];
  while (games.length < count) {
    const deal = numberedDeal(1 + pick(LAST_DEAL), OTHER_RULES[pick(10)] ?? STANDARD);
    const win = winFrom(deal);
    if (!win) continue;
    const skipped = movesLeft ? Math.max(0, win.length - movesLeft) : pick(10) === 0 ? pick(win.length >> 1) : 0;
    const start = positionsAlong(deal, win)[skipped];
    games.push({ start, moves: STYLES[games.length % STYLES.length](start, pick).map(({ move }) => move) });
  }
  return games;
}
