import { numberedDeal } from '../rules/deal.ts';
import type { Position } from '../rules/position.ts';
import { isStandard, type Ruleset } from '../rules/ruleset.ts';
import type { Step } from '../rules/step.ts';
import { checkWin } from './check.ts';
import { rate } from './rating.ts';
import { decide, shorten } from './search.ts';
import type { Analysis, Effort } from './verdict.ts';

/** Each beam starts from the line that the one before found, so more effort never gives a longer line. */
const BEAM_WIDTHS: Record<Effort, readonly number[]> = { quick: [], par: [32, 600], deep: [32, 600, 24_000] };

/** States for one candidate deal, and for all of them. */
const CANDIDATE_BUDGET = 50_000;
const CANDIDATES_BUDGET = 3_000_000;

/** The same position and effort give the same analysis on every machine. */
export function analyse(position: Position, effort: Effort): Analysis {
  return analyseWithSteps(position, effort).analysis;
}

/** With the steps from checking the win, which saves playing it again to write it out. */
export function analyseWithSteps(position: Position, effort: Effort): { analysis: Analysis; steps: Step[] } {
  const { result } = decide(position);
  if (result.verdict !== 'solved') return { analysis: result, steps: [] };
  const moves = BEAM_WIDTHS[effort].reduce((win, width) => shorten(position, win, width), result.moves);
  const steps = checkWin(position, moves);
  if (effort === 'quick' || !isStandard(position.ruleset)) return { analysis: { verdict: 'solved', moves }, steps };
  return { analysis: { verdict: 'solved', moves, rating: rate(position) }, steps };
}

/** The first of these numbered deals that a bounded search wins, analysed at `par`. */
export function firstWinnable(deals: readonly number[], ruleset: Ruleset): { deal: number; analysis: Analysis } | null {
  let budget = CANDIDATES_BUDGET;
  for (const deal of deals) {
    if (budget <= 0) break;
    const position = numberedDeal(deal, ruleset);
    const { result, states } = decide(position, CANDIDATE_BUDGET);
    if (result.verdict === 'solved') return { deal, analysis: analyse(position, 'par') };
    budget -= states;
  }
  return null;
}
