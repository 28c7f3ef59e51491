import { KING } from '../../src/rules/card.ts';
import { MAX_CELLS } from '../../src/rules/ruleset.ts';
import { BLOCKING, FEATURES, FREE_SPACE, LINK, RANK_IN_CELL, situationFeature } from '../../src/solver/features.ts';
import { CELL_ROOM } from '../../src/solver/piles.ts';

const CARD_NOT_HOME = 0.4;
const RUN_BREAK = 0.9;
const BLOCKING_CARD = 0.3;
const EMPTY_COLUMN = -0.7;
const BY_FILLED_CELLS = [0, 0.2, 0.6, 1.6, 2.8];

/** A weight for each feature, in moves: just good enough to win games to learn from. */
export function firstGuess(): Float32Array {
  const weights = new Float32Array(FEATURES);
  const blockings = Object.values(BLOCKING);
  for (let link = 0; link < LINK.run + blockings.length; link++) {
    for (const blocking of blockings) {
      const weight = CARD_NOT_HOME + (link === LINK.break ? RUN_BREAK : 0) + (blocking ? BLOCKING_CARD : 0);
      for (const parents of [0, 1, 2]) weights[situationFeature(link, blocking, parents)] = weight;
    }
  }
  weights.fill(CARD_NOT_HOME, RANK_IN_CELL, RANK_IN_CELL + KING);
  for (let room = 0; FREE_SPACE + room < FEATURES; room++) {
    const filled = MAX_CELLS - Math.floor(room / CELL_ROOM);
    weights[FREE_SPACE + room] = BY_FILLED_CELLS[filled] + EMPTY_COLUMN * (room % CELL_ROOM);
  }
  return weights;
}
