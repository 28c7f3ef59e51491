import { PRICE_TABLES, PRICES } from '../../src/solver/move-cost.ts';

/** Prices that are just good enough to win games to learn from. */
const GUESSES: Readonly<Record<string, readonly number[]>> = {
  kind: [-15, -30, 50, 25, 65, 0, 15, -15],
  digsOn: [0, -100],
  builds: [0, -120],
  goesHome: [0, -200],
  splits: [0, 260],
  neededDepth: [0, -120, -120, -120],
};
/** How far a step moves a price on its own, as against one that it shares. */
const OWN_SHARE = 0.5;

/** Most prices are seldom taken, so each is a sum: a part of its own, and parts shared with those that are like it. */
export class SharedPrices {
  readonly guesses = new Float32Array(PRICES);
  readonly #partsOf: number[][] = [];
  /** Each price's own part comes first, in order. */
  readonly parts: Float32Array;

  constructor() {
    const shared = new Map<string, number>();
    const part = (name: string) => shared.get(name) ?? (shared.set(name, PRICES + shared.size).get(name) as number);
    for (const table of PRICE_TABLES) {
      const moves = Object.entries(table).reduce<[string, number][][]>(
        (made, [name, ways]) =>
          made.flatMap((move) => Array.from({ length: ways }, (_, way) => [...move, [name, way]])),
        [[]],
      );
      for (const traits of moves) {
        this.guesses[this.#partsOf.length] = traits.reduce((sum, [name, way]) => sum + (GUESSES[name]?.[way] ?? 0), 0);
        const told = traits.filter(([, way], index) => way > 0 || index === 0);
        this.#partsOf.push([...new Set(told.flatMap((trait) => [part(`${trait}`), part(`${traits[0]} ${trait}`)]))]);
      }
    }
    this.parts = new Float32Array(PRICES + shared.size);
  }

  get prices(): Float32Array {
    const { parts } = this;
    return this.guesses.map((guess, price) => {
      let sum = guess + OWN_SHARE * parts[price];
      for (const part of this.#partsOf[price]) sum += parts[part];
      return sum;
    });
  }

  /** Adds a gradient by the prices to one by the parts. */
  carryBack(byPrice: Float32Array, byPart: Float32Array): void {
    for (let price = 0; price < PRICES; price++) {
      if (byPrice[price] === 0) continue;
      byPart[price] += OWN_SHARE * byPrice[price];
      for (const part of this.#partsOf[price]) byPart[part] += byPrice[price];
    }
  }
}
