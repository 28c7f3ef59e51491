import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBoard } from '../../src/notation/read-board.ts';
import { numberedDeal, shuffledDeal } from '../../src/rules/deal.ts';
import { endOf, playLine, winsFrom } from '../../src/rules/line.ts';
import type { Position } from '../../src/rules/position.ts';
import { unwrap } from '../../src/rules/result.ts';
import { analyse, scanDeals } from '../../src/solver/analyse.ts';
import { checkWin } from '../../src/solver/check.ts';
import { hint } from '../../src/solver/hint.ts';
import { rate } from '../../src/solver/rating.ts';
import { decide, shorten } from '../../src/solver/search.ts';
import { CANDIDATES_BUDGET, type Verdict } from '../../src/solver/verdict.ts';
import { anyRuleset, randomLine, seededPick } from '../support/games.ts';
import { canBeWon, tightEndgame } from './exhaustive.ts';

function winOf(position: Position, result: Verdict) {
  if (result.verdict !== 'solved') throw new Error(`The verdict is ${result.verdict}`);
  expect(winsFrom(position, result.moves)).toBe(true);
  return result.moves;
}

/** Where a quick win of the deal stands after some moves: deep effort from the start would take seconds. */
function midGame(deal: number, moves: number): Position {
  const start = numberedDeal(deal);
  return endOf(start, unwrap(playLine(start, winOf(start, analyse(start, 'quick')).slice(0, moves))));
}

const board = (text: string) => unwrap(readBoard(text)).position;

describe('verdicts', () => {
  test('agree with an exhaustive search on small endgames, under every ruleset', { tags: 'slow' }, () => {
    const compared = { won: 0, lost: 0 };
    const rulesets = new Set<string>();
    const property = fc.property(fc.noBias(fc.integer()), anyRuleset, (seed, ruleset) => {
      const pick = seededPick(seed);
      const start = tightEndgame(pick, ruleset, 6);
      const position = endOf(start, randomLine(start, pick(12), pick));
      const winnable = canBeWon(position, 40);
      fc.pre(winnable !== null);
      expect(analyse(position, 'quick').verdict).toBe(winnable ? 'solved' : 'impossible');
      compared[winnable ? 'won' : 'lost']++;
      rulesets.add(JSON.stringify(ruleset));
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
    expect(Math.min(compared.won, compared.lost)).toBeGreaterThan(30);
    expect(rulesets.size).toBe(10);
  });

  test('deal 11982 is proved impossible, and a budget too small for the proof says unknown', () => {
    expect(analyse(numberedDeal(11982), 'par')).toEqual({ verdict: 'impossible' });
    expect(decide(numberedDeal(11982), 5000)).toEqual({ result: { verdict: 'unknown' }, states: 5000 });
  });

  test('deals with a vast trap are won in a few tries', () => {
    for (const deal of [581546, 625485, 621158]) winOf(numberedDeal(deal), decide(numberedDeal(deal), 30_000).result);
  });

  test('a beam wins a game in which a full arena is lost', { tags: 'slow' }, () => {
    const position = numberedDeal(290, { cells: 1, variant: 'freecell' });
    const { result, states } = decide(position);
    winOf(position, result);
    expect(states).toBeGreaterThan(2 ** 20);
  });

  test('a budget that is just enough finds the same win as a larger one', () => {
    for (let deal = 1; deal <= 40; deal++) {
      const position = numberedDeal(deal, { cells: 2, variant: 'freecell' });
      const search = decide(position, 4000);
      if (search.result.verdict !== 'unknown') expect(decide(position, search.states + 1)).toEqual(search);
    }
  });

  test('a won game needs no moves, and one that auto-play would finish still needs one', () => {
    expect(hint(board('Foundations: H-K C-K D-K S-K'))).toEqual({ verdict: 'solved', moves: [] });
    const due = board('Foundations: H-J C-K D-K S-K\n: KH QH');
    expect(winOf(due, hint(due))).toEqual([{ from: '1', to: 'h', count: 1 }]);
  });

  test('a column of 19 cards may grow longer', () => {
    const position = board(`Foundations: H-3 C-3 D-3 S-3
      : 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D KS
      : QH\n: JS\n: TH\n: 9S\n: 8H\n: KH QS JH TS 9H 8S\n: KC QD JC TD 9C KD QC JD TC 9D`);
    const stacked = ['2', '3', '4', '5', '6'] as const;
    const moves = stacked.map((from) => ({ from, to: '1', count: 1 }) as const);
    const longer = unwrap(playLine(position, moves)).at(-1)?.after ?? position;
    expect(longer.columns[0]).toHaveLength(24);
    winOf(longer, hint(longer));
  });

  test('a line that does not win never leaves the solver', () => {
    const moves = winOf(numberedDeal(1), analyse(numberedDeal(1), 'quick'));
    expect(() => checkWin(numberedDeal(1), moves.slice(0, -1))).toThrow('cards are left');
    expect(() => checkWin(numberedDeal(2), moves)).toThrow(/Move \d+/);
  });
});

describe('effort', () => {
  test('more of it never gives a longer line, and deep keeps the rating of par', { tags: 'slow' }, () => {
    const position = midGame(18, 14);
    const [quick, par, deep] = (['quick', 'par', 'deep'] as const).map((effort) => analyse(position, effort));
    expect(winOf(position, par).length).toBeLessThan(winOf(position, quick).length);
    expect(winOf(position, deep).length).toBeLessThanOrEqual(winOf(position, par).length);
    expect(quick.rating).toBeUndefined();
    expect(par.rating).toBeDefined();
    expect(deep.rating).toEqual(par.rating);
  });

  test('a par gets a wider search where a narrow one is misled', { tags: 'slow' }, () => {
    const position = numberedDeal(617);
    expect(shorten(position, winOf(position, decide(position).result), 140, false).length).toBeGreaterThan(41);
    expect(winOf(position, analyse(position, 'par')).length).toBeLessThanOrEqual(41);
  });

  test('the narrowest beam still wins, by following its guide', () => {
    const position = numberedDeal(1941);
    const guide = winOf(position, decide(position).result);
    const moves = shorten(position, guide, 1);
    expect(winsFrom(position, moves)).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(guide.length);
  });

  test('earlier work changes no result', () => {
    const position = shuffledDeal(seededPick(5));
    const results = () => [analyse(position, 'quick'), hint(position), rate(position)];
    const first = results();
    hint(numberedDeal(2, { cells: 4, variant: 'baker' }));
    decide(numberedDeal(11982), 3000);
    expect(results()).toEqual(first);
  });
});

describe('ratings', () => {
  test('famous hard deals are not easy', () => {
    for (const deal of [617, 1941]) expect(rate(numberedDeal(deal)).difficulty).not.toBe('easy');
  });

  test('fair shuffles come out near 30, 45 and 25 in a hundred', { tags: 'slow' }, () => {
    const pick = seededPick(1);
    const ratings = Array.from({ length: 50 }, () => rate(shuffledDeal(pick)).difficulty);
    for (const [difficulty, share] of Object.entries({ easy: 30, medium: 45, hard: 25 })) {
      expect(Math.abs(2 * ratings.filter((rating) => rating === difficulty).length - share)).toBeLessThan(18);
    }
  });

  test('other rules have none', () => {
    const position = numberedDeal(2, { cells: 4, variant: 'baker' });
    const analysis = analyse(position, 'par');
    winOf(position, analysis);
    expect(analysis.rating).toBeUndefined();
  });
});

describe('scanDeals', () => {
  const ruleset = { cells: 0, variant: 'freecell' } as const;

  test('passes over deals that cannot be won', () => {
    const deals = Array.from({ length: 3000 }, (_, index) => index + 1);
    const found = scanDeals(deals, ruleset, CANDIDATES_BUDGET).found;
    if (!found) throw new Error('No deal was found');
    winOf(numberedDeal(found.deal, ruleset), found.analysis);
    expect(scanDeals(deals.slice(0, found.deal - 1), ruleset, CANDIDATES_BUDGET).found).toBeNull();
    expect(canBeWon(numberedDeal(1, ruleset))).toBe(false);
  });
});
