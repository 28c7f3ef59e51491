import { board } from '../../src/solver/board.ts';
import { listed, listFeatures } from '../../src/solver/features.ts';
import { EMPTY, MAX_PILES, pileCount, piles } from '../../src/solver/piles.ts';

const { slots, SLOTS } = board;
const { below } = piles;

/** Carries a gradient back from boards to their piles, and from piles to their features. */
export class Blame {
  readonly #units: number;
  readonly #rows: Float32Array;

  constructor(units: number) {
    this.#units = units;
    this.#rows = new Float32Array(MAX_PILES * units);
  }

  /** `gradient` is that of the loss by each of the board's sums. */
  addBoard(gradient: Float32Array): void {
    const rows = this.#rows;
    const units = this.#units;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (slots[slot] === EMPTY) continue;
      const row = slots[slot] * units;
      for (let unit = 0; unit < units; unit++) rows[row + unit] += gradient[unit];
    }
  }

  /** Hands each feature its gradient, the units of which start at `rows[row]`. Call it before the next game is set up. */
  settle(take: (feature: number, suit: number, rows: Float32Array, row: number) => void): void {
    const rows = this.#rows;
    const units = this.#units;
    for (let pile = pileCount() - 1; pile > 0; pile--) {
      const row = pile * units;
      if (rows[row] === 0 && rows[row + 1] === 0) continue;
      for (let index = listFeatures(pile) - 1; index >= 0; index--) {
        take(listed.features[index], listed.suits[index], rows, row);
      }
      for (let unit = 0; unit < units; unit++) rows[below[pile] * units + unit] += rows[row + unit];
    }
    rows.fill(0, 0, pileCount() * units);
  }
}
