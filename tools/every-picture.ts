import { LESSONS } from '../src/play/learn/course/course.ts';
import { drawBoard } from '../src/render/board.ts';
import { boardScene, pickedScene } from '../src/render/board-scene.ts';
import { drawHelp } from '../src/render/help.ts';
import { drawMonth, type MonthPlace } from '../src/render/month.ts';
import { drawRace } from '../src/render/race.ts';
import { drawReview } from '../src/render/review.ts';
import { type BoardScene, DEFAULT_LOOK, type Notice } from '../src/render/scene.ts';
import { drawStats } from '../src/render/stats.ts';
import { drawWin } from '../src/render/win.ts';
import { cardOf } from '../src/rules/card.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import { phrase } from '../src/rules/phrase.ts';
import type { Position } from '../src/rules/position.ts';
import { type Ruleset, STANDARD } from '../src/rules/ruleset.ts';
import { catalogueOf } from '../src/words/languages.ts';
import { dotted, type Words } from '../src/words/words.ts';
import { sampleRace } from './sample-race.ts';
import { calendarFrom, SAMPLE_STATS, SAMPLE_WIN } from './sample-scenes.ts';

// Every still picture, in each state that has words of its own, for reviewers and tests.

/** By name, and drawn when called. */
type Pictures = Record<string, () => Buffer>;

const OPENING = numberedDeal(617);
const BAKER: Ruleset = { variant: 'baker', cells: 1 };
const STATUS = { moves: 12, par: 41 };
const TONES: readonly Notice['tone'][] = ['bad', 'warning', 'info', 'good'];

const PLAIN: BoardScene = { ...boardScene(OPENING), leaving: [], status: STATUS };

function withEmptyColumn({ columns, ...rest }: Position): Position {
  const [last] = columns.slice(-1);
  return {
    ...rest,
    columns: [...columns.slice(0, -1).map((cards, index) => [...cards, ...last.slice(index, index + 1)]), []],
  };
}

function noticeBoards(words: Words): Record<string, BoardScene> {
  const notices = Object.entries(catalogueOf('en')).filter(([key]) => key.startsWith('picture.notice.'));
  return Object.fromEntries(
    notices.map(([code, message], index) => {
      const values = Object.fromEntries(Array.from(message.matchAll(/\{(\w+)[,}]/g), ([, name]) => [name, 22]));
      const notice = { text: words.tell({ code, values }), tone: TONES[index % TONES.length] };
      return [code.replace('picture.notice.', 'notice-'), { ...PLAIN, status: { moves: 128, par: 41, notice } }];
    }),
  );
}

/** A player of the text board has cards named in words, which makes the longest texts. */
function lessonBoards(words: Words): Record<string, BoardScene> {
  const count = LESSONS.length;
  return Object.fromEntries(
    LESSONS.flatMap(({ name, title, goal, takeaway, start, marks }, index) => {
      const heading = dotted(
        words.say('learn.heading', { number: index + 1, count }),
        words.tell(title),
        words.say('learn.movesLeft', { count: 5 }),
      );
      const scene = { ...boardScene(start), needed: [], marked: marks, status: { moves: 0, par: null } };
      const howTo = index === 0 ? ` ${words.say('learn.howToMove')}` : '';
      return [
        [`lesson-${name}`, { ...scene, caption: { heading, text: words.tell(goal) + howTo } }],
        [`lesson-${name}-done`, { ...scene, caption: { heading, text: words.spoken.tell(takeaway) } }],
      ];
    }),
  );
}

function longestHint(words: Words): Notice {
  const [card, parent] = [{ card: cardOf(8, 1) }, { card: cardOf(9, 0) }];
  const move = phrase('rules.move.runToColumn', { card, more: 2, place: { place: '8' }, parent });
  return { text: words.spoken.say('picture.notice.hint', { move }), tone: 'good' };
}

/** Each verdict beside the legend, and one beside a short notice and two long ones. */
function coachedBoards(words: Words): Record<string, BoardScene> {
  const coached = (name: 'due' | 'winnable' | 'lost' | 'unknown', tone: Notice['tone'], notice?: Notice) => ({
    ...PLAIN,
    status: { ...STATUS, notice, verdict: { text: words.say(`coach.${name}`), tone } },
  });
  return {
    'coach-due': coached('due', 'info'),
    'coach-winnable': coached('winnable', 'good'),
    'coach-lost': coached('lost', 'bad'),
    'coach-dead-end': { ...coached('lost', 'bad'), deadEnd: true },
    'coach-unknown': coached('unknown', 'warning', { text: words.say('picture.notice.pickSource'), tone: 'info' }),
    'coach-hint': coached('winnable', 'good', longestHint(words)),
  };
}

function boards(words: Words): Pictures {
  const scenes: Record<string, BoardScene> = {
    playing: PLAIN,
    posted: { ...PLAIN, status: undefined },
    'going-home': { ...PLAIN, leaving: OPENING.columns[0].slice(-1), status: { moves: 0, par: 41 } },
    'empty-column': { ...boardScene(withEmptyColumn(OPENING)), leaving: [], status: STATUS },
    'one-at-a-time': { ...PLAIN, capacity: 1, status: { moves: 1999, par: 104 } },
    pick: pickedScene(PLAIN, '8'),
    'hint-home': { ...PLAIN, hint: { from: '1', to: 'h', count: 1 } },
    'dead-end': { ...PLAIN, deadEnd: true },
    ...noticeBoards(words),
    'notice-hint': { ...PLAIN, status: { ...STATUS, notice: longestHint(words) } },
    ...lessonBoards(words),
    ...coachedBoards(words),
  };
  return Object.fromEntries(
    Object.entries(scenes).map(([name, scene]) => [`board-${name}`, () => drawBoard(scene, DEFAULT_LOOK, words)]),
  );
}

function reviews(words: Words): Pictures {
  const scene: BoardScene = {
    ...PLAIN,
    status: undefined,
    hint: { from: '8', to: '3', count: 1 },
    mistake: { from: '2', to: 'a', count: 1 },
  };
  const review = (shown: number, lostBy: number | null) => () => {
    const movesNeeded = Array.from({ length: 121 }, (_, move) =>
      move >= (lostBy ?? 121) ? null : 40 - Math.floor(move / 3),
    );
    const cards = { card: { card: 0 }, other: { card: 1 } };
    const caption = {
      heading: words.say(lostBy ? 'picture.review.lostAt' : 'picture.review.costAt', { number: shown + 1, cost: 12 }),
      text: words.say('reason.withGain', {
        reason: phrase('reason.filledCell', { ...cards, last: 'yes', when: phrase('reason.when', { moves: 2 }) }),
        gain: phrase('reason.gain.build', { card: { card: 2 }, parent: { card: 7 } }),
      }),
    };
    return drawReview({ ...scene, caption }, { movesNeeded, marked: [shown], shown, lostBy }, DEFAULT_LOOK, words);
  };
  const step = () => drawBoard({ ...scene, mistake: undefined, status: { moves: 14, par: null } }, DEFAULT_LOOK, words);
  return {
    'review-early': review(14, null),
    'review-lost': review(60, 61),
    'review-late': review(100, null),
    'review-line': step,
  };
}

function months(words: Words): Pictures {
  const podium = (month: string, players: number, moreOnPodium: number, ...rows: [number, string | null][]) => {
    const places = rows.map(([rank, name]): MonthPlace => ({ rank, name, points: 271 - 19 * rank, wins: 32 - rank }));
    return () => drawMonth({ month, places, players, moreOnPodium }, DEFAULT_LOOK, words);
  };
  return {
    month: podium('2026-12-01', 214, 0, [1, 'Ann'], [2, 'Ben'], [3, 'Cleo']),
    'month-alone': podium('2026-05-01', 1, 0, [1, null]),
    'month-of-two': podium('2026-02-01', 2, 0, [1, 'Саша'], [2, '김민준']),
    'month-scripts': podium('2026-03-01', 9, 0, [1, 'श्री लक्ष्मी'], [2, 'น้ำผึ้ง ปิ่นมณีรัตนกุล'], [3, '★Kai★ 𝓐𝓷𝓷𝓪 ᴅᴀɴɪ']),
    'month-tied': podium(
      '2026-09-01',
      12_345,
      21,
      [1, '🔥 Queen of the Foundations'],
      [1, 'さくら'],
      [3, 'xX_cellar_Xx'],
    ),
  };
}

export function everyPicture(words: Words): Pictures {
  const day = { day: '2026-09-30' };
  const hard = words.say('difficulty.name', { difficulty: 'hard' });
  const daily = { ...SAMPLE_WIN, title: words.say('title.daily', { day }), subtitle: hard, assisted: true };
  const past = { ...daily, title: words.say('title.past', { day }), streak: null, moves: 121, time: '1:04:07' };
  const imported = {
    ...past,
    title: words.say('title.import'),
    subtitle: words.tell({ ruleset: BAKER }),
    par: null,
    stars: null,
  };
  const veteran = {
    ...SAMPLE_STATS,
    games: 12_345,
    wins: 12_345,
    winRate: 100,
    crowns: 1021,
    stars: { ...SAMPLE_STATS.stars, easy: [0, 345, 11_900] },
  } as const;
  const puzzles = { ratings: [1500, 1662, 1540, 1611, 1655, 1618, 1690, 1724], from: '2026-09-30', to: '2026-11-25' };
  const stats = (first: string) => () => drawStats({ ...veteran, calendar: calendarFrom(first) }, DEFAULT_LOOK, words);
  return {
    ...boards(words),
    ...reviews(words),
    ...months(words),
    'win-daily': () => drawWin(daily, DEFAULT_LOOK, words),
    'win-finished': () => drawWin({ ...daily, streak: null, isOnlyFinished: true }, DEFAULT_LOOK, words),
    'win-best': () =>
      drawWin({ ...daily, streak: null, assisted: false, isNewBest: true, inARow: 1234 }, DEFAULT_LOOK, words),
    'win-past': () => drawWin(past, DEFAULT_LOOK, words),
    'win-imported': () => drawWin(imported, DEFAULT_LOOK, words),
    race: () => drawRace(sampleRace(['Ann', 'Bob', 'Cat', 'Dan', 'Eve']), DEFAULT_LOOK, words),
    'race-no-medal': () => drawRace(sampleRace(['Ann', 'Bob'], 0), DEFAULT_LOOK, words),
    'race-of-two': () => drawRace(sampleRace(['🃏', 'Bob']), DEFAULT_LOOK, words),
    'race-scripts': () => drawRace(sampleRace(['Nguyễn Thị Hường', '민수🎮', '张伟 陳美麗']), DEFAULT_LOOK, words),
    help: () => drawHelp(DEFAULT_LOOK, STANDARD, words),
    'help-four-colour': () => drawHelp({ ...DEFAULT_LOOK, fourColour: true }, { ...STANDARD, cells: 0 }, words),
    'help-baker': () => drawHelp(DEFAULT_LOOK, BAKER, words),
    stats: () => drawStats(SAMPLE_STATS, DEFAULT_LOOK, words),
    'stats-first-miss': () =>
      drawStats(
        { ...SAMPLE_STATS, puzzles: { ...puzzles, ratings: [1500, 1460], isProvisional: true } },
        DEFAULT_LOOK,
        words,
      ),
    'stats-puzzles': () => drawStats({ ...SAMPLE_STATS, puzzles }, DEFAULT_LOOK, words),
    'stats-january': stats('2026-01-19'),
    'stats-april': stats('2026-04-20'),
    'stats-july': stats('2026-06-29'),
  };
}
