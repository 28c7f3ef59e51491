import { expect, test } from 'vitest';
import { formatLine } from '../../src/notation/line.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { playLine, winsFrom } from '../../src/rules/line.ts';
import { isWon } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { quickVerdict } from '../../src/solver/quick-verdict.ts';
import { randomLine, seededPick } from '../support/games.ts';
import { canBeWon, tightEndgame } from './exhaustive.ts';

const knownFrom = (start, moves) => ({ start, line: formatLine(unwrap(playLine(start, moves))) });

test('agrees with an exhaustive search after every move, also when it has little but the last win to go by', () => {
  const pick = seededPick(3);
  const seen = { solved: 0, impossible: 0, rejoined: 0 };
  for (let game = 0; game < 40; game++) {
    const start = tightEndgame(pick, { cells: 1 + (game % 2), variant: game % 4 ? 'freecell' : 'baker' }, 6);
    let known: ReturnType<typeof knownFrom> | undefined;
    for (const { before: position } of randomLine(start, 5, pick)) {
      const truth = isWon(position) ? null : canBeWon(position, 300);
      if (truth === null) continue;
      const [starved, found] = [2, 15_000].map((budget) => quickVerdict(position, budget, known));
      expect(found.verdict).toBe(truth ? 'solved' : 'impossible');
      expect([found.verdict, 'unknown']).toContain(starved.verdict);
      seen[found.verdict]++;
      if (starved.verdict === 'solved') seen.rejoined += Number(winsFrom(position, starved.moves));
      if (found.verdict === 'solved') known = knownFrom(position, found.moves);
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('a known win settles a position that the budget does not', () => {
  const start = numberedDeal(1, STANDARD);
  const { moves } = quickVerdict(start, 15_000);
  const [{ after }] = unwrap(playLine(start, moves));
  expect(quickVerdict(after, 10).verdict).toBe('unknown');
  expect(winsFrom(after, quickVerdict(after, 10, knownFrom(start, moves)).moves)).toBe(true);
});
