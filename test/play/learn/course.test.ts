import { describe, expect, test } from 'vitest';
import { formatCard } from '../../../src/notation/card.ts';
import { formatLine, parseLine } from '../../../src/notation/line.ts';
import { judgeLesson, LESSONS, lessonHint } from '../../../src/play/learn/course/course.ts';
import { DECK } from '../../../src/rules/card.ts';
import { dealNumberOf } from '../../../src/rules/deal.ts';
import { endOf, playLine } from '../../../src/rules/line.ts';
import { legalMoves } from '../../../src/rules/move.ts';
import { cardsHome, isHome, isWon, type Position } from '../../../src/rules/position.ts';
import { unwrap } from '../../../src/rules/result.ts';
import { STANDARD } from '../../../src/rules/ruleset.ts';
import { applyMove, type Step } from '../../../src/rules/step.ts';
import { tapMoves } from '../../../src/rules/tap.ts';
import { analyse } from '../../../src/solver/analyse.ts';
import { ENGLISH } from '../../../src/words/languages.ts';

const spell = (cards: readonly number[]) => cards.map(formatCard).join(' ');
const inPlay = ({ columns, cells }: Position) => [...columns.flat(), ...cells.filter((card) => card !== null)];
const home =
  (names: string, emptyCells = 0) =>
  (position: Position) =>
    !inPlay(position).some((card) => names.includes(formatCard(card))) &&
    position.cells.filter((card) => card === null).length >= emptyCells;
const lying = (pattern: RegExp) => (position: Position) => position.columns.some((cards) => pattern.test(spell(cards)));
const hasEmptyColumn = ({ columns }: Position) => columns.some((cards) => cards.length === 0);

/** Each goal as its text states it, written apart from the judge. `loses` is for a mistake that loses the whole game. */
const CASES = {
  home: {
    isMet: isWon,
    limit: 6,
    mistake: '2a 2b 2c 6d',
    cost: '2 moves are left, too few for the goal. This would have worked: 10♥ home.',
  },
  building: {
    isMet: home('8S'),
    mistake: '76',
    loses: true,
    cost: 'The J♦ took the place on the Q♣ that the J♥ needed.',
  },
  cells: {
    isMet: home('8H'),
    limit: 5,
    mistake: '1a 2b',
    cost: 'The K♠ took a cell. That leaves too few for the K♦, J♠ and K♣.',
  },
  emptyColumn: {
    isMet: home('8D'),
    limit: 4,
    mistake: '32 13',
    loses: true,
    cost: 'The 9♠ took the empty column that the K♠ needed.',
  },
  runs: {
    isMet: lying(/KD QS JH TC 9D/),
    limit: 4,
    mistake: '1c',
    cost: 'The 8♥ took a cell. The run of 4 from the Q♠ cannot move as one: there is now room for only 2.',
  },
  aces: {
    isMet: home('AD AS'),
    limit: 5,
    mistake: '14',
    loses: true,
    cost: 'The J♣ took the place on the Q♥ that the J♠ needed.',
  },
  lowCards: {
    isMet: home('2D 2S 3S'),
    limit: 5,
    mistake: '23',
    loses: true,
    cost: 'That buried the 2♠: now 4 cards lie on top of it.',
  },
  keepCells: {
    isMet: home('3D', 2),
    limit: 6,
    mistake: '2c',
    loses: true,
    cost: 'The 8♣ took a cell. The run of 3 from the Q♠ cannot move as one: there is now room for only 2.',
  },
  columnWorth: {
    isMet: lying(/KC QH JS TD 9C 8H 7S/),
    limit: 4,
    showsHabit: hasEmptyColumn,
    mistake: '3a',
    cost: 'The 7♠ took a cell. The run of 5 from the Q♥ cannot move as one: there is now room for only 4.',
  },
  singleCard: {
    isMet: home('3C', 1),
    limit: 4,
    showsHabit: ({ columns }: Position) => columns.every((cards) => cards.length !== 1),
    mistake: '24',
    loses: true,
    cost: 'The 5♦ took the empty column. The run of 4 from the 10♥ cannot move as one: there is now room for only 2.',
  },
  countFirst: {
    isMet: lying(/^KH QS JD TC 9H/),
    limit: 4,
    mistake: '36',
    cost: 'That split the run: it has 5 cards, and there was room to move only 3 into the empty column.',
  },
};

const play = (start: Position, line: string) => unwrap(playLine(start, parseLine(line)));
const keyOf = ({ columns, cells }: Position) => `${columns.map(String).sort().join('/')}/${cells.toSorted()}`;
const stepsFrom = (position: Position) => legalMoves(position).map((move) => applyMove(position, move));

/** Tries every legal move, with no pruning, and then counts back from each position that meets the goal. */
function distances(start: Position, isMet: (position: Position) => boolean, limit: number) {
  const reached = new Map([[keyOf(start), { position: start, depth: 0, parents: new Set<string>() }]]);
  const distance = new Map<string, number>();
  for (const [key, { position, depth }] of reached) {
    if (isMet(position)) distance.set(key, 0);
    if (distance.has(key) || depth === limit) continue;
    for (const { after } of stepsFrom(position)) {
      const next = keyOf(after);
      if (!reached.has(next)) reached.set(next, { position: after, depth: depth + 1, parents: new Set() });
      reached.get(next).parents.add(key);
    }
  }
  for (const [key, moves] of distance) {
    for (const parent of reached.get(key).parents) if (!distance.has(parent)) distance.set(parent, moves + 1);
  }
  return (position: Position) => distance.get(keyOf(position)) ?? Infinity;
}

test('the course has its twelve lessons, each a position of 52 cards', () => {
  expect(LESSONS.map(({ name }) => name)).toEqual([...Object.keys(CASES), 'wholeDeal']);
  for (const lesson of LESSONS) {
    const { start, marks } = lesson;
    const all = [...inPlay(start), ...DECK.filter((card) => isHome(start, card))];
    expect(all.sort((a, b) => a - b)).toEqual(DECK);
    expect(start.ruleset).toEqual(STANDARD);
    expect(marks.length).toBeGreaterThan(0);
    expect(inPlay(start)).toEqual(expect.arrayContaining([...marks]));
    expect(judgeLesson(lesson, []).state).toBe('open');
  }
});

describe.each(LESSONS.slice(0, -1))('$name', (lesson) => {
  const { start } = lesson;
  const { isMet, limit = Infinity, showsHabit = () => true, mistake, loses, cost } = CASES[lesson.name];

  test('plain taps reach the goal, and the mistake is told its cost', () => {
    expect(lesson.goal.values.count ?? Infinity).toBe(limit);
    const steps: Step[] = [];
    for (let hint = lessonHint(lesson, steps); hint; hint = lessonHint(lesson, steps)) {
      expect(isMet(hint.before)).toBe(false);
      steps.push(applyMove(hint.before, tapMoves(hint.before, hint.move.from)[0]));
    }
    expect(isMet(endOf(start, steps))).toBe(true);
    expect(judgeLesson(lesson, steps)).toEqual({ state: 'done' });

    const wrong = play(start, mistake);
    expect(judgeLesson(lesson, wrong.slice(0, -1)).state).toBe('open');
    expect(ENGLISH.tell(judgeLesson(lesson, wrong).cost)).toBe(cost);
    if (loses) expect(analyse(endOf(start, wrong), 'quick').verdict).toBe('impossible');
  });

  test('the judge and its hints agree with a full search, wherever a player can get to', { tags: 'slow' }, () => {
    const distanceOf = distances(start, isMet, limit);
    const canReach = (steps: Step[]) => distanceOf(endOf(start, steps)) < limit - steps.length + 1;
    expect([canReach([]), canReach(play(start, mistake))]).toEqual([true, false]);

    const lines = new Map<string, Step[]>([['', []]]);
    for (const steps of lines.values()) {
      const [position, line, judged] = [endOf(start, steps), formatLine(steps), judgeLesson(lesson, steps)];
      expect(judged.state, line).toBe(isMet(position) ? 'done' : canReach(steps) ? 'open' : 'wrong');
      if (judged.state === 'done') {
        expect(showsHabit(position), line).toBe(true);
        expect(isWon(position) || analyse(position, 'quick').verdict === 'solved', line).toBe(true);
      }
      if (judged.state !== 'open') continue;
      expect(judged.movesLeft ?? Infinity, line).toBe(limit - steps.length);
      const { after } = unwrap(playLine(position, [lessonHint(lesson, steps).move]))[0];
      expect(distanceOf(after), line).toBe(distanceOf(position) - 1);
      for (const step of stepsFrom(position)) {
        const key = `${keyOf(step.after)} ${limit - steps.length}`;
        if (!lines.has(key)) lines.set(key, [...steps, step]);
      }
    }
  });
});

test('the whole deal is no numbered one, is done when won, and is wrong at a dead end', () => {
  const lesson = LESSONS.at(-1);
  const { start, solution } = lesson;
  expect([cardsHome(start), dealNumberOf(start.columns), lessonHint(lesson, [])]).toEqual([0, null, undefined]);
  const win = play(start, solution);
  expect(isWon(endOf(start, win))).toBe(true);
  expect([win.slice(0, -1), win].map((steps) => judgeLesson(lesson, steps).state)).toEqual(['open', 'done']);
  const stuck = play(start, '2a 7b 16 3c 12 1d a5 3a');
  expect(judgeLesson(lesson, stuck)).toMatchObject({ state: 'wrong', cost: { code: 'lesson.cost.deadEnd' } });
  expect(analyse(endOf(start, stuck), 'quick').verdict).toBe('impossible');
});
