import { expect, test } from 'vitest';
import { falseClaims } from '../../../bench/reasons/check.ts';
import { carelessGames } from '../../../bench/reasons/games.ts';
import { judgeReasons, shareWithReason } from '../../../bench/reasons/judge.ts';
import { lessonFor } from '../../../src/play/learn/for-reasons.ts';
import { catalogueOf, languages } from '../../../src/words/languages.ts';
import { createWords } from '../../../src/words/words.ts';
import { card } from '../../support/games.ts';
import { EXAMPLES, worked } from './examples.ts';

const wordsIn = (language: string) => createWords(language, catalogueOf(language));
const english = wordsIn('en');
const example = (kind: string) => EXAMPLES.find((each) => each.kind === kind);

test.for(EXAMPLES)('$kind: $says', (each) => {
  const { game, mistake } = worked(each);
  expect(mistake.reason.kind).toBe(each.kind);
  expect(english.tell(mistake.reason.says)).toBe(each.says);
  expect(falseClaims(game, mistake)).toEqual([]);
});

test('a reason leads to the lesson that teaches it', () => {
  const titleFor = (reason) => lessonFor(reason).title.code;
  const reasons = Object.fromEntries(EXAMPLES.map((each) => [each.kind, worked(each).mistake.reason]));
  for (const reason of Object.values(reasons)) expect(titleFor(reason)).toMatch(/^lesson\./);
  expect(titleFor(reasons.filledCell)).toBe('lesson.keepCells.title');
  expect(titleFor(reasons.leftCovered)).toBe('lesson.lowCards.title');
  expect(titleFor({ ...reasons.leftCovered, cards: [card('AS')] })).toBe('lesson.aces.title');
});

test('every language names the cards that a reason marks', () => {
  const reasons = EXAMPLES.map((each) => worked(each).mistake.reason);
  for (const words of languages().map(wordsIn)) {
    for (const { says, cards } of reasons) {
      const named = new Set(words.tell(says).match(/(10|[2-9AJQK])[♣♦♥♠]/g));
      expect(named).toEqual(new Set(cards.map((marked) => words.tell({ card: marked }))));
    }
  }
  expect(worked(example('sentHome')).mistake.reason.cards).toEqual(['TS', '9H'].map(card));
});

test('a wasted move is never given as the reason for a loss', () => {
  for (const kind of ['changedNothing', 'goesByItself']) {
    expect(worked({ ...example(kind), cost: null }).mistake.reason).toBeNull();
  }
});

test('there is no reason where the better line starts with the same move, as it may when the review is unsure', () => {
  for (const each of EXAMPLES) {
    expect(worked({ ...each, played: each.better, cost: null }).mistake.reason).toBeNull();
  }
});

function expectTrueReasons(count: number, seed: number, movesLeft?: number) {
  const mistakes = judgeReasons(carelessGames(count, seed, movesLeft));
  expect(mistakes.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect(shareWithReason(mistakes)).toBeGreaterThanOrEqual(0.8);
  expect(new Set(mistakes.map(({ cost }) => cost === null)).size).toBe(2);
}

test('the mistakes of 500 careless endings have true reasons', { tags: 'slow', timeout: 120_000 }, () =>
  expectTrueReasons(500, 2, 10),
);

test('so have those of 25 whole games', { tags: 'slow' }, () => expectTrueReasons(25, 3));
