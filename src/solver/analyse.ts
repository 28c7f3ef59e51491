import { formatLine } from '../notation/line.ts';
import { numberedDeal } from '../rules/deal.ts';
import type { Position } from '../rules/position.ts';
import { isStandard, type Ruleset } from '../rules/ruleset.ts';
import { checkWin, checkWinQuickly } from './check.ts';
import { parLine } from './par.ts';
import { rate } from './rating.ts';
import { decide, shorten } from './search.ts';
import type { Analysis, Effort } from './verdict.ts';

const DEEP_WIDTH = 24_000;

/** States for one candidate deal. */
const CANDIDATE_BUDGET = 50_000;

/** The same position and effort give the same analysis on every machine. A `budget` can only make it `unknown`. */
export function analyse(position: Position, effort: Effort, budget?: number): Analysis {
  return analyseWithLine(position, effort, budget).analysis;
}

/** With the win in notation, or an empty line. Checking the win writes it out, which saves playing it again. */
export function analyseWithLine(
  position: Position,
  effort: Effort,
  budget?: number,
): { analysis: Analysis; line: string } {
  const { result } = decide(position, budget);
  if (result.verdict !== 'solved') return { analysis: result, line: '' };
  if (effort === 'quick') return { analysis: result, line: checkWinQuickly(position, result.moves) };
  // Each beam starts from the line found before it, so more effort never gives a longer line.
  const par = parLine(position, result.moves);
  const moves = effort === 'deep' ? shorten(position, par, DEEP_WIDTH) : par;
  const line = formatLine(checkWin(position, moves));
  if (!isStandard(position.ruleset)) return { analysis: { verdict: 'solved', moves }, line };
  return { analysis: { verdict: 'solved', moves, rating: rate(position) }, line };
}

interface Scan {
  readonly found: { deal: number; analysis: Analysis } | null;
  readonly tried: number;
  readonly states: number;
}

/** Tries these numbered deals in turn, until one is won or `budget` is spent. A win is analysed at `par`. */
export function scanDeals(deals: readonly number[], ruleset: Ruleset, budget: number): Scan {
  let [tried, states] = [0, 0];
  while (tried < deals.length && states < budget) {
    const deal = deals[tried++];
    const position = numberedDeal(deal, ruleset);
    const search = decide(position, CANDIDATE_BUDGET);
    states += search.states;
    if (search.result.verdict === 'solved')
      return { found: { deal, analysis: analyse(position, 'par') }, tried, states };
  }
  return { found: null, tried, states };
}
