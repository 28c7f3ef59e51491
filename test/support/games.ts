import fc from 'fast-check';
import { RANK_LETTERS, SUIT_LETTERS } from '../../src/notation/card.ts';
import { type Card, cardOf, DECK, rankOf, SUITS, suitOf } from '../../src/rules/card.ts';
import { LAST_DEAL, numberedDeal } from '../../src/rules/deal.ts';
import { endOf } from '../../src/rules/line.ts';
import { legalMoves } from '../../src/rules/move.ts';
import { COLUMNS } from '../../src/rules/place.ts';
import { MAX_COLUMN_CARDS, type Position } from '../../src/rules/position.ts';
import type { Result } from '../../src/rules/result.ts';
import { buildsOn, MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../../src/rules/ruleset.ts';
import { applyMove, type Step } from '../../src/rules/step.ts';
import { ENGLISH } from '../../src/words/languages.ts';

/** Gives a whole number from 0 up to, but not including, `below`. It suits `shuffledDeal`. */
export type Pick = (below: number) => number;

export function seededPick(seed: number): Pick {
  let state = seed;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % below;
  };
}

export function shuffled<T>(items: readonly T[], pick: Pick): T[] {
  const left = [...items];
  return items.map(() => left.splice(pick(left.length), 1)[0]);
}

/** Random legal moves, which mostly spare the cells so that a game lasts. Stops early at a win or a dead end. */
export function randomLine(start: Position, length: number, pick: Pick): Step[] {
  const steps: Step[] = [];
  while (steps.length < length) {
    const position = endOf(start, steps);
    const legal = legalMoves(position);
    if (legal.length === 0) break;
    const building = legal.filter(({ to }) => !/[a-d]/.test(to));
    const moves = building.length > 0 && pick(4) > 0 ? building : legal;
    steps.push(applyMove(position, moves[pick(moves.length)]));
  }
  return steps;
}

/** A position from any stage of a game, with long runs and empty columns, which random play seldom reaches. */
export function randomPosition(pick: Pick, ruleset: Ruleset = STANDARD): Position {
  const stage = pick(12);
  const foundations = SUITS.map(() => Math.min(12, Math.max(0, stage - 2 + pick(4))));
  const left = shuffled(
    DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    pick,
  );
  const cells = Array.from({ length: ruleset.cells }, () => (pick(2) ? (left.pop() ?? null) : null));
  const columns: Card[][] = COLUMNS.map(() => []);
  const used = shuffled(columns, pick).slice(pick(4));
  while (left.length > 0) {
    const column = used[pick(used.length)];
    for (let next = 0; next >= 0 && column.length < MAX_COLUMN_CARDS; ) {
      const [card] = left.splice(next, 1);
      column.push(card);
      next = pick(4) > 0 ? left.findIndex((other) => buildsOn(ruleset, other, card)) : -1;
    }
  }
  return { ruleset, columns, cells, foundations };
}

export const anyRuleset: fc.Arbitrary<Ruleset> = fc.oneof(
  fc.constant(STANDARD),
  fc
    .tuple(fc.integer({ min: 0, max: MAX_CELLS }), fc.constantFrom(...VARIANTS))
    .map(([cells, variant]) => ({ cells, variant })),
);

const anyPick = fc.noBias(fc.integer());

/** A numbered deal and up to 80 random moves on it. */
export const anyGame: fc.Arbitrary<{ start: Position; steps: Step[] }> = fc
  .tuple(fc.integer({ min: 1, max: LAST_DEAL }), anyRuleset, fc.nat(80), anyPick)
  .map(([deal, ruleset, length, seed]) => {
    const start = numberedDeal(deal, ruleset);
    return { start, steps: randomLine(start, length, seededPick(seed)) };
  });

export const anyPosition: fc.Arbitrary<Position> = fc.oneof(
  anyGame.map(({ start, steps }) => endOf(start, steps)),
  fc.tuple(anyPick, anyRuleset).map(([seed, ruleset]) => randomPosition(seededPick(seed), ruleset)),
);

/** `card('TD')`. */
export function card(text: string): Card {
  return cardOf(RANK_LETTERS.indexOf(text[0]) + 1, SUIT_LETTERS.indexOf(text[1]));
}

interface Sketch {
  /** `'KS QH'`, buried card first. Columns left out hold a king, so that they are not empty. */
  columns: string[];
  /** `'6S - 8H -'`. */
  cells?: string;
  /** The top cards at home: `'4H AC'`. */
  home?: string;
  variant?: Ruleset['variant'];
}

/** Only the cards that an example is about, so not a whole deck. */
export function sketch({ columns, cells = '- - - -', home = '', variant = 'freecell' }: Sketch): Position {
  const words = (text: string) => text.split(' ').filter(Boolean);
  const tops = words(home).map(card);
  return {
    ruleset: { cells: words(cells).length, variant },
    columns: COLUMNS.map((_, index) => words(columns[index] ?? 'KC').map(card)),
    cells: words(cells).map((word) => (word === '-' ? null : card(word))),
    foundations: SUITS.map((suit) => Math.max(0, ...tops.filter((top) => suitOf(top) === suit).map(rankOf))),
  };
}

/** Adds a failure's sentence in English, for a test to match. */
export function withReason<T>(result: Result<T>) {
  return result.ok ? result : { ...result, reason: ENGLISH.tell(result) };
}
