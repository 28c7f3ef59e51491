import { expect, test } from 'vitest';
import { mean } from '../../../bench/report.ts';
import { changeText } from '../../../src/play/puzzle/progress.ts';
import { afterMeeting, NEW_PLAYER } from '../../../src/play/puzzle/puzzles.ts';
import { simulate } from '../../../tools/puzzles/simulate.ts';
import { seededPick } from '../../support/games.ts';

test('a first meeting of two new players moves each as Glicko-2 says', () => {
  const [won, lost] = [true, false].map((result) => afterMeeting(NEW_PLAYER, NEW_PLAYER, result));
  expect([won.rating, won.deviation, lost.rating].map(Math.round)).toEqual([1662, 290, 1338]);
});

test('a change too small to show is neither a gain nor a loss', () => {
  expect([1500.1, 1500.4, 1499.4, 1500.6].map((after) => changeText(1500.2, after))).toEqual(['±0', '±0', '−1', '+1']);
});

test('ratings settle on players of known strength', { tags: ['slow'] }, async () => {
  const strengths = [1000, 1200, 1400, 1600, 1800, 2000, 2200];
  const { ratings } = await simulate({ strengths, tries: 150, puzzles: 600, random: seededPick(1) });
  const errorsAt = (tries: number) => ratings.map((own, player) => Math.abs(own[tries - 1] - strengths[player]));
  expect(mean(errorsAt(1))).toBeGreaterThan(200);
  // The rating's own deviation is then about 60.
  expect(mean(errorsAt(150))).toBeLessThan(70);
  expect(Math.max(...errorsAt(150))).toBeLessThan(180);
});
