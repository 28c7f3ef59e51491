import { describe, expect, it } from 'vitest';
import { boardScene } from '../../src/render/board-scene.ts';
import { drawHelp, helpAltText } from '../../src/render/help.ts';
import { BOARD } from '../../src/render/layout.ts';
import type { Point } from '../../src/render/paint/painter.ts';
import { drawReview } from '../../src/render/review.ts';
import { type ChartScene, DEFAULT_LOOK, type StatsScene, type WinScene } from '../../src/render/scene.ts';
import { drawStats } from '../../src/render/stats.ts';
import { drawWin } from '../../src/render/win.ts';
import { numberedDeal } from '../../src/rules/deal.ts';
import { STANDARD } from '../../src/rules/ruleset.ts';
import { ENGLISH } from '../../src/words/languages.ts';
import { SAMPLE_STATS, SAMPLE_WIN } from '../../tools/sample-scenes.ts';
import { board, decode, differences, inked, LOOKS, whole } from './pixels.ts';

function middleOf(points: readonly Point[]): Point {
  const average = (axis: 'x' | 'y') => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: average('x'), y: average('y') };
}

describe('the win picture', () => {
  const win = (changes: Partial<WinScene>) => decode(drawWin({ ...SAMPLE_WIN, ...changes }, DEFAULT_LOOK, ENGLISH));
  const usual = win({});
  const BADGES = { x: 0, y: 720, width: BOARD.width, height: 50 };

  it('is the size of the board, so that the buttons stay put', () => {
    expect(usual).toMatchObject(BOARD);
  });

  it('fills one star for each earned', () => {
    const row = { x: 200, y: 350, width: 400, height: 20 };
    const filled = ([null, 1, 2, 3] as const).map((stars) => {
      const picture = win({ stars });
      return [278, 400, 522].filter((x) => inked(picture, 'gold', { ...row, x: x - 10, width: 20 }).length === 400)
        .length;
    });
    expect(filled).toEqual([0, 1, 2, 3]);
  });

  it('crowns a daily win only, and shows its streak', () => {
    const centre = { x: 380, y: 90, width: 40, height: 40 };
    expect(inked(usual, 'gold', centre).length).toBeGreaterThan(1000);
    expect(inked(win({ streak: null }), 'gold', centre)).toEqual([]);
    expect(differences(usual, win({ streak: 13 })).length).toBeGreaterThan(100);
  });

  it('has a badge for beating par, not for meeting it, and one for help', () => {
    expect(inked(usual, 'gold', BADGES).length).toBeGreaterThan(3000);
    expect(inked(usual, 'silver', BADGES)).toEqual([]);
    const helped = win({ moves: 41, assisted: true });
    expect(inked(helped, 'gold', BADGES)).toEqual([]);
    expect(inked(helped, 'silver', BADGES).length).toBeGreaterThan(3000);
  });

  it('keeps long words and large figures on the panel', () => {
    const crowded = win({ subtitle: "Baker's Game, no cells 🂡 ".repeat(2), time: '1234:56:07', moves: 12_345 });
    for (const x of [0, BOARD.width - 60]) {
      expect(differences(usual, crowded, { x, y: 0, width: 60, height: BOARD.height })).toEqual([]);
    }
  });
});

describe('the stats picture', () => {
  const stats = (changes: Partial<StatsScene>) =>
    decode(drawStats({ ...SAMPLE_STATS, ...changes }, DEFAULT_LOOK, ENGLISH));
  const CALENDAR = { x: 0, y: 506, width: 800, height: 314 };
  const crownOn = (crowned: number, days = 82) => {
    const calendar = SAMPLE_STATS.calendar.slice(-days).map(({ day }, index) => ({
      day,
      mark: index === crowned ? ('crown' as const) : ('missed' as const),
    }));
    return inked(stats({ calendar }), 'gold', CALENDAR);
  };

  it('puts a crown on its day: weekdays go down, weeks go across, and this week is last', () => {
    const [monday, tuesday, nextMonday] = [0, 1, 7].map((day) => middleOf(crownOn(day)));
    expect(tuesday.x).toBeCloseTo(monday.x);
    expect(tuesday.y).toBeGreaterThan(monday.y + 30);
    expect(nextMonday.y).toBeCloseTo(monday.y);
    expect(nextMonday.x).toBeGreaterThan(monday.x + 40);
    expect(crownOn(4, 5)).toEqual(crownOn(81));
  });

  it('draws a player who has never played, with no crown and no bar', () => {
    const none = [0, 0, 0] as const;
    const stars = { easy: none, medium: none, hard: none };
    const picture = stats({
      games: 0,
      wins: 0,
      winRate: undefined,
      crowns: 0,
      streak: 0,
      bestStreak: 0,
      stars,
      calendar: [],
      trend: null,
    });
    expect(inked(picture, 'gold', { ...CALENDAR, y: 341, height: 480 })).toEqual([]);
  });

  it('draws the trend lower as the wins get shorter', () => {
    const trend = { ...SAMPLE_STATS.trend, overPar: [20, 0], averages: [20, 10] };
    const lineAt = (x: number) => middleOf(inked(stats({ trend }), 'label', { x, y: 890, width: 1, height: 130 })).y;
    expect(lineAt(700) - lineAt(150)).toBeCloseTo(((550 / 652) * 114) / 2, -1);
  });

  it('makes a longer bar of more wins', () => {
    const picture = stats({ stars: { easy: [0, 0, 10], medium: [0, 0, 40], hard: [0, 0, 20] } });
    const [easy, medium, hard] = [366, 410, 454].map(
      (y) => inked(picture, 'gold', { x: 0, y, width: 800, height: 1 }).length,
    );
    expect(medium - hard).toBeCloseTo(2 * (hard - easy), -1);
    expect(hard).toBeGreaterThan(easy);
  });
});

describe('the review picture', () => {
  const scene = { ...boardScene(numberedDeal(1)), hint: { from: '3', to: 'a', count: 1 } } as const;
  const PLOT = { x: 62, y: BOARD.height + 44, width: 710, height: 114 };
  const review = (chart: Partial<ChartScene>) =>
    decode(
      drawReview(
        scene,
        { movesNeeded: [40, 20, 30, 0], marked: [], shown: null, lostBy: null, ...chart },
        DEFAULT_LOOK,
        ENGLISH,
      ),
    );
  const lineAt = (picture: ReturnType<typeof review>, share: number) =>
    inked(picture, 'label', { ...PLOT, x: PLOT.x + share * PLOT.width, width: 1 });

  it('is the board over a line that rises and falls with the moves needed', () => {
    const picture = review({});
    const alone = board(scene);
    expect(differences(picture, alone, whole(alone))).toEqual([]);
    const [forty, twenty, thirty] = [0, 1 / 3, 2 / 3].map((share) => middleOf(lineAt(picture, share)).y);
    expect(Math.abs(thirty - (forty + twenty) / 2)).toBeLessThan(2);
    expect(twenty).toBeGreaterThan(forty + 40);
  });

  it('breaks the line where no win is known, and says lost only where told', () => {
    const movesNeeded = [40, 39, null, null, null];
    const unsure = review({ movesNeeded });
    expect(lineAt(unsure, 0.6)).toEqual([]);
    expect(inked(unsure, 'alarm', PLOT)).toEqual([]);
    expect(middleOf(inked(review({ movesNeeded, lostBy: 2 }), 'alarm', PLOT)).x).toBeCloseTo(
      PLOT.x + 0.75 * PLOT.width,
      -1,
    );
  });

  it('points out the marked moves', () => {
    expect(middleOf(inked(review({ marked: [1] }), 'wrong', PLOT)).x).toBeCloseTo(PLOT.x + PLOT.width / 3, -1);
  });

  it.each<Partial<ChartScene>>([
    { movesNeeded: [] },
    { movesNeeded: [null], lostBy: 0 },
    { movesNeeded: [5], shown: 0 },
    { movesNeeded: Array.from({ length: 2001 }, (_, move) => 40 + (move % 9)), shown: 1999, marked: [1999] },
  ])('draws an unusual game %#', (chart) => {
    const picture = review(chart);
    expect(inked(picture, 'rule', { ...PLOT, height: 120 }).length).toBeGreaterThan(1000);
  });
});

describe('the help picture', () => {
  it('follows the look, and has alt text that Discord accepts', () => {
    const pictures = LOOKS.map((look) => decode(drawHelp(look, STANDARD, ENGLISH)));
    LOOKS.forEach((look, index) => {
      expect(inked(pictures[index], 'diamonds', whole(pictures[index]), look).length).toBeGreaterThan(300);
      if (index > 0) expect(differences(pictures[0], pictures[index]).length).toBeGreaterThan(1000);
    });
    expect(helpAltText(STANDARD, ENGLISH).length).toBeLessThanOrEqual(1024);
  });
});
