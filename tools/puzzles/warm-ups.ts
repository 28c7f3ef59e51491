import { writeFileSync } from 'node:fs';
import { seeded } from '../../bench/careless.ts';
import { formatStarter } from '../../src/play/puzzle/pool.ts';
import { type Card, DECK, KING, rankOf, suitOf } from '../../src/rules/card.ts';
import { realMoves } from '../../src/rules/choices.ts';
import { COLUMNS } from '../../src/rules/place.ts';
import { cardsHome, type Position } from '../../src/rules/position.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import { estimateWin, HIGHEST_OBVIOUS } from '../../src/solver/puzzle/estimate.ts';
import { puzzlesFrom } from '../../src/solver/puzzle/make.ts';
import type { Puzzle } from '../../src/solver/puzzle/puzzle.ts';
import { blockers, type Known, winGoal, winningMoves } from '../../src/solver/puzzle/short-win.ts';
import { blindChance } from './ease.ts';

// Of many puzzles that the obvious taps solve, writes those that blind taps solve most often.

const random = seeded(1);

/** Each suit has `least` cards left, or one more. */
function ending(least: number, filledColumns: number): Position {
  const foundations = [0, 1, 2, 3].map(() => KING - least - random(2));
  const left = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]);
  const take = () => left.splice(random(left.length), 1)[0];
  const cells = Array.from({ length: STANDARD.cells }, () => null);
  const columns = COLUMNS.map((_, column) => (column < filledColumns ? [take()] : []));
  while (left.length > 0) columns[random(filledColumns)].push(take());
  return { ruleset: STANDARD, columns, cells, foundations };
}

/** No card is about to go home by itself, and no column is longer than a dealt one. */
function isPlain({ columns, foundations }: Position): boolean {
  const free = columns.flatMap((column) => column.slice(-1));
  return (
    columns.every(({ length }) => length <= 7) && free.every((card) => rankOf(card) !== foundations[suitOf(card)] + 1)
  );
}

function easiest(tries: number, find: (index: number) => Puzzle | Puzzle[]): Puzzle {
  const [{ puzzle, chance }] = Array.from({ length: tries }, (_, index) => find(index))
    .flat()
    .filter(({ estimate }) => estimate <= HIGHEST_OBVIOUS)
    .map((puzzle) => ({ puzzle, chance: blindChance(puzzle) }))
    .sort((a, b) => b.chance - a.chance || cardsHome(b.puzzle.start) - cardsHome(a.puzzle.start));
  console.log(
    `${DECK.length - cardsHome(puzzle.start)} cards, solved blindly ${Math.round(100 * chance)}% of the time`,
  );
  return puzzle;
}

/** Each move lifts one card that is plainly in the way. So several first moves are right, but at least one is wrong. */
function asWin(start: Position, moves: number): Puzzle | null {
  const inTheWay = blockers(start);
  const isFree = (card: Card) => start.columns.some((column) => column.at(-1) === card);
  if (inTheWay.length !== moves || !inTheWay.every(isFree)) return null;
  const known: Known = new Map();
  const right = winningMoves(start, moves, known).length;
  if (right === 0 || right === realMoves(start).length) return null;
  const steps: Step[] = [];
  for (let position = start; steps.length < moves; position = steps[steps.length - 1].after)
    steps.push(applyMove(position, winningMoves(position, moves - steps.length, known)[0]));
  const line = steps.map(({ move }) => move);
  if (line.some(({ count }) => count > 1)) return null;
  return { start, goal: winGoal(start, moves), line, estimate: estimateWin(steps, known) };
}

function winIn(moves: number, least: number, columns: number): Puzzle {
  return easiest(20_000, () => {
    const start = ending(least, columns);
    return (isPlain(start) && asWin(start, moves)) || [];
  });
}

/** Above all that the pool draws from, so that the warm-up shows the cards of no rated puzzle. */
const FIRST_DEAL = 1_500_001_000;
const onlyMove = easiest(30, (index) => puzzlesFrom(FIRST_DEAL + index, 'only'));

const chosen = [winIn(2, 1, 3), winIn(2, 2, 3), winIn(3, 2, 4), onlyMove];
writeFileSync('assets/warm-ups.jsonl', `${chosen.map((puzzle) => formatStarter(puzzle)).join('\n')}\n`);
