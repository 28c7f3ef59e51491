import { writeFileSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { numberedDeal } from '../../src/rules/deal.ts';
import type { Position } from '../../src/rules/position.ts';
import { STANDARD, type Variant } from '../../src/rules/ruleset.ts';
import { hardness } from '../../src/solver/rating.ts';
import { type TableName, tablePath } from '../../src/solver/weights.ts';
import { fitNet } from './net.ts';
import { fitOrder } from './order.ts';

// Remakes the solver's tables, or those named. Everything is seeded, so the same code makes the same tables.

/** Benchmarks and tests use the deals below these. */
const FIRST_DEAL = 100_001;
const DEALS = 400_000;
const PERCENTILES = 100;

interface Recipe {
  readonly make: (games: number, deal: (game: number) => Position) => Int16Array;
  readonly variant: Variant;
  readonly games: number;
}

/** The hardness at the middle of each hundredth of the deals. */
function fitRating(games: number, deal: (game: number) => Position): Int16Array {
  const sorted = Int16Array.from({ length: games }, (_, game) => hardness(deal(game))).sort();
  return Int16Array.from(
    { length: PERCENTILES },
    (_, index) => sorted[Math.floor(((index + 0.5) * games) / PERCENTILES)],
  );
}

/** The rating comes last, because it plays with the network. */
const RECIPES = new Map<TableName, Recipe>([
  ['net-freecell', { make: fitNet, variant: 'freecell', games: 100_000 }],
  ['net-baker', { make: fitNet, variant: 'baker', games: 12_000 }],
  ['order-freecell', { make: fitOrder, variant: 'freecell', games: 1_000_000 }],
  ['order-baker', { make: fitOrder, variant: 'baker', games: 300_000 }],
  ['rating', { make: fitRating, variant: 'freecell', games: 3000 }],
]);

const names: string[] = [...RECIPES.keys()];
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`No table is called ${unknown.join(' or ')}. There are: ${names.join(', ')}.`);
  process.exit(2);
}

for (const [name, { make, variant, games }] of RECIPES) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const bar = new SingleBar({ format: `{bar} {percentage}%  ${name}`, linewrap: true }, Presets.shades_classic);
  bar.start(games, 0);
  const table = make(games, (game) => {
    bar.update(game + 1);
    return numberedDeal(FIRST_DEAL + (game % DEALS), { ...STANDARD, variant });
  });
  bar.stop();
  writeFileSync(tablePath(name), `${JSON.stringify([...table])}\n`);
  console.log(`Wrote ${tablePath(name)}`);
}
