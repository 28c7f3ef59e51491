import { KING } from '../../src/rules/card.ts';
import { COLUMNS } from '../../src/rules/place.ts';
import { BLOCKING, BLOCKINGS, FEATURES, featureOf, LINK, LINKS, PARENT_COUNTS } from '../../src/solver/features.ts';
import { CELL_ROOM } from '../../src/solver/piles.ts';

const BY_FREE_CELLS = [3, 1.4, 0.4, 0, 0];
const AN_EMPTY_COLUMN = -1.2;
const A_CARD = 0.6;

/** A weight for each feature, just good enough to win games to learn from. */
export function firstGuess(): Float32Array {
  const weights = new Float32Array(FEATURES);
  for (let link = 0; link < LINKS; link++) {
    for (let blocking = 0; blocking < BLOCKINGS; blocking++) {
      const isBlocking = blocking !== BLOCKING.nothing;
      const join = link === LINK.bottom ? 0 : link === LINK.break ? (isBlocking ? 1.4 : 1) : isBlocking ? -0.2 : -0.3;
      for (let parents = 0; parents < PARENT_COUNTS; parents++) {
        weights[featureOf.situation(link, blocking, parents)] = A_CARD + join;
      }
    }
  }
  for (let rank = 0; rank < KING; rank++) weights[featureOf.inCell(rank)] = A_CARD;
  for (const [cells, weight] of BY_FREE_CELLS.entries()) {
    for (let columns = 0; columns <= COLUMNS.length; columns++) {
      weights[featureOf.room(cells * CELL_ROOM + columns)] = weight + AN_EMPTY_COLUMN * columns;
    }
  }
  return weights;
}
