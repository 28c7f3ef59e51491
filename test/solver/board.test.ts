import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveMove } from '../../src/rules/move.ts';
import { isWon, type Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { applyMove } from '../../src/rules/step.ts';
import { matchesBoard, store } from '../../src/solver/arena.ts';
import { board, boardIsWon, play, setUp, takeBack } from '../../src/solver/board.ts';
import { listedMoves, listMoves, unpackMove } from '../../src/solver/moves.ts';
import { EMPTY, FOUNDATION, piles } from '../../src/solver/piles.ts';
import { anyPosition } from '../support/games.ts';
import { successors, unorderedKey } from './exhaustive.ts';

function cardsOf(pile: number): number[] {
  return pile === EMPTY ? [] : [...cardsOf(piles.below[pile]), piles.top[pile]];
}

function onBoard({ ruleset }: Position): Position {
  const slots = [...board.slots];
  return {
    ruleset,
    columns: slots.slice(0, 8).map(cardsOf),
    cells: slots.slice(8, 8 + ruleset.cells).map((pile) => cardsOf(pile)[0] ?? null),
    foundations: slots.slice(12, 16).map((pile) => (pile - FOUNDATION) >> 2),
  };
}

const options = { seed: 3, numRuns: 300 };

test('each listed move is legal, plays as the rules play it, and can be taken back', () => {
  const property = fc.property(anyPosition, (position) => {
    setUp(position);
    for (const packed of listedMoves.slice(0, listMoves())) {
      const { after } = applyMove(position, unwrap(resolveMove(position, unpackMove(packed))));
      const changes = play(packed);
      expect(JSON.stringify([onBoard(position), boardIsWon()])).toBe(JSON.stringify([after, isWon(after)]));
      takeBack(changes);
    }
    expect(onBoard(position)).toEqual(position);
  });
  fc.assert(property, options);
});

test('the listed moves reach every position that any legal move reaches', () => {
  const property = fc.property(anyPosition, (position) => {
    setUp(position);
    const reached = [...listedMoves.slice(0, listMoves())].map((move) => applyMove(position, unpackMove(move)).after);
    const others = (positions: Position[]) =>
      new Set(positions.map(unorderedKey).filter((key) => key !== unorderedKey(position)));
    expect(others(reached)).toEqual(others(successors(position)));
  });
  fc.assert(property, options);
});

test('a stored state matches exactly the boards that differ from it only in order', () => {
  let reordered = 0;
  const property = fc.property(anyPosition, (position) => {
    setUp(position);
    const stored: Position[] = [];
    for (let depth = 0; depth < 6 && listMoves() > 0; depth++) {
      const moves = listedMoves.slice(0, listMoves());
      for (const move of moves) {
        const changes = play(move);
        const here = onBoard(position);
        for (const [state, other] of stored.entries()) {
          const same = unorderedKey(other) === unorderedKey(here);
          if (matchesBoard(state) !== same) throw new Error(`Wrong about ${JSON.stringify([here, other])}`);
          if (same && JSON.stringify(other) !== JSON.stringify(here)) reordered++;
        }
        store(stored.push(here) - 1, 0, move);
        takeBack(changes);
      }
      play(moves[depth % moves.length]);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 30 });
  expect(reordered).toBeGreaterThan(0);
});
