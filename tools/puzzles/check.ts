import { LAST_DEAL } from '../../src/rules/deal.ts';
import { puzzlesFrom } from '../../src/solver/puzzle/make.ts';
import { faultIn } from './exhaustive.ts';

// Usage: check.js [COUNT]. Makes that many puzzles, and has each checked by exhaustive search.

const ONLY_MOVE_EVERY = 8;

const count = Number(process.argv[2] ?? 1000);
const checked: Record<string, number> = {};
let faults = 0;
for (let done = 0, deal = LAST_DEAL + 1; done < count; deal++) {
  const found = puzzlesFrom(deal, done % ONLY_MOVE_EVERY === 0 ? 'only' : 'win');
  const puzzle = found.at(deal % found.length);
  if (!puzzle) continue;
  const name = puzzle.goal.kind === 'win' ? `Win in ${puzzle.goal.moves}` : 'Only move';
  const fault = faultIn(puzzle);
  if (fault) console.log(`Deal ${deal}, ${name}: ${fault}`);
  faults += Number(fault !== null);
  checked[name] = (checked[name] ?? 0) + 1;
  if (++done % 50 === 0 || done === count) console.log(`${done} checked, ${faults} faulty: ${JSON.stringify(checked)}`);
}
process.exitCode = faults > 0 ? 1 : 0;
