import { DIFFICULTIES } from '../rules/par.ts';
import { dotted, type Words } from '../words/words.ts';
import { paintTiles, type Tile } from './labels.ts';
import { centreOf, type Painter, type Point, type Rect, rectAround, type Size } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { lineAt, paintText } from './paint/text.ts';
import type { Look, RatingScene, StatsScene } from './scene.ts';

const CAPTION = { size: 20, ink: 'quiet', align: 'left' } as const;
const STEPS = [50, 100, 200, 500, 1000];
const MOST_GAPS = 3;
/** A provisional rating is drawn to a scale that takes in its doubt, so that a small step does not fill the chart. */
const DOUBT = 200;

/** Round ratings that take in all of these. */
function levelsFor(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const gapsWith = (step: number) => Math.max(1, Math.ceil(most / step) - Math.floor(least / step));
  const step = STEPS.find((each) => gapsWith(each) <= MOST_GAPS) ?? 2000;
  return Array.from({ length: gapsWith(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}

/** Each puzzle takes the same width, so that a busy evening is not squeezed into one stroke. */
function paintRating(
  painter: Painter,
  { ratings, from, to, isProvisional }: RatingScene,
  panel: Rect,
  words: Words,
): void {
  const plot = { x: panel.x + 86, y: panel.y + 74, width: panel.width - 116, height: panel.height - 126 };
  const levels = levelsFor(isProvisional ? [...ratings, ratings[0] - DOUBT, ratings[0] + DOUBT] : ratings);
  const [foot, top] = [levels[0], levels[levels.length - 1]];
  const yOf = (rating: number) => plot.y + (plot.height * (top - rating)) / (top - foot);
  const points = ratings.map(
    (rating, index): Point => ({ x: plot.x + (plot.width * index) / (ratings.length - 1), y: yOf(rating) }),
  );
  const end = points[points.length - 1];

  painter.box(panel, 18, 'panel');
  paintText(
    painter,
    dotted(words.say('picture.stats.puzzleRating'), isProvisional && words.say('stats.findingLevel')),
    lineAt(panel.x + 20, panel.y + 32, panel.width - 200),
    CAPTION,
  );
  painter.text(
    `${ratings.at(-1)}${isProvisional ? '?' : ''}`,
    { x: plot.x + plot.width + 8, y: panel.y + 34 },
    { size: 32, ink: 'gold', align: 'right' },
  );
  for (const level of levels) {
    painter.box({ ...plot, y: yOf(level), height: 2 }, 0, 'sheen');
    painter.text(String(level), { x: plot.x - 14, y: yOf(level) }, { size: 18, ink: 'quiet', align: 'right' });
  }
  painter.line(points, ratings.length > 60 ? 3 : 5, 'label');
  painter.box(rectAround(end, 18), 9, 'gold');

  const [first, last] = [from, to].map((day) => words.tell({ day }));
  const half = (x: number) => lineAt(x, panel.y + panel.height - 26, plot.width / 2 - 8);
  if (from !== to) paintText(painter, first, half(plot.x), CAPTION);
  paintText(painter, last, half(plot.x + plot.width / 2 + 8), { ...CAPTION, align: 'right' });
}

const SIZE: Size = { width: 800, height: 800 };
const TILES: Rect = { x: 16, y: 16, width: 768, height: 124 };
const STARS: Rect = { x: 16, y: 152, width: 768, height: 200 };
const CALENDAR: Rect = { x: 16, y: 364, width: 768, height: 420 };
const RATING: Rect = { x: 16, y: 796, width: 768, height: 268 };

const WEEKS = 12;
const DAY_MS = 86_400_000;
const A_MONDAY = Date.parse('2024-01-01');
const NAMED_WEEKDAYS = [0, 2, 4, 6];
const DAY = { width: 56, height: 51, gap: 5 };

function tilesOf({ games, winRate, crowns, streak, bestStreak }: StatsScene, words: Words): Tile[] {
  const rate = winRate === undefined ? '–' : words.say('picture.stats.winRate', { share: winRate / 100 });
  return [
    { value: words.tell(games), label: words.say('picture.stats.gamesLabel', { count: games }) },
    { value: rate, label: words.say('picture.stats.winRateLabel') },
    { value: words.tell(crowns), label: words.say('picture.stats.crownsLabel', { count: crowns }), ink: 'gold' },
    { value: words.tell(streak), label: words.say('picture.stats.streakLabel'), ink: 'gold' },
    { value: words.tell(bestStreak), label: words.say('picture.stats.bestStreakLabel') },
  ];
}

/** A bar for each difficulty and number of stars, all to one scale. */
function paintStars(painter: Painter, { stars }: StatsScene, words: Words): void {
  const most = Math.max(1, ...Object.values(stars).flat());
  const leftOf = (starCount: number): number => STARS.x + 174 + (3 - starCount) * 196;
  const nameAt = (y: number): Rect => lineAt(STARS.x + 20, y, 144);
  painter.box(STARS, 18, 'panel');
  paintText(painter, words.say('picture.stats.winsHeading'), nameAt(STARS.y + 32), CAPTION);
  for (const starCount of [3, 2, 1]) {
    for (let star = 0; star < starCount; star++) {
      painter.art('star', { x: leftOf(starCount) + 15 + 33 * star, y: STARS.y + 31 }, 30, 'gold');
    }
  }
  DIFFICULTIES.forEach((difficulty, row) => {
    const y = STARS.y + 78 + 44 * row;
    paintText(painter, words.say('difficulty.name', { difficulty }), nameAt(y), {
      size: 23,
      ink: 'label',
      align: 'left',
    });
    stars[difficulty].forEach((wins, index) => {
      const x = leftOf(index + 1);
      const width = wins === 0 ? 4 : 10 + (90 * wins) / most;
      const ink = wins === 0 ? 'quiet' : 'label';
      painter.box({ x, y: y - 14, width, height: 28 }, 5, wins === 0 ? 'rule' : 'gold');
      paintText(painter, words.tell(wins), lineAt(x + width + 9, y, 178 - width), { size: 23, ink, align: 'left' });
    });
  });
}

function dayRect(week: number, weekday: number): Rect {
  const x = CALENDAR.x + 86 + week * DAY.width;
  const y = CALENDAR.y + 52 + weekday * DAY.height;
  return { x, y, width: DAY.width - DAY.gap, height: DAY.height - DAY.gap };
}

/** Each month is named over its first Monday. One that shows for a single week gives way to the next. */
function paintMonths(painter: Painter, { calendar }: StatsScene, firstWeek: number, words: Words): void {
  const mondays = calendar.filter((_, index) => index % 7 === 0).map(({ day }) => day);
  const monthOf = (week: number) => mondays[week]?.slice(0, 7);
  const width = 2 * DAY.width - 10;
  mondays.forEach((day, week) => {
    const isFirst = monthOf(week) !== monthOf(week - 1);
    const isLast = week + 1 < mondays.length && monthOf(week) !== monthOf(week + 1);
    if (!isFirst || isLast) return;
    const name = words.say('picture.stats.month', { date: Date.parse(day) });
    const { x, width: column } = dayRect(firstWeek + week, 0);
    const y = CALENDAR.y + 28;
    if (week + 1 < mondays.length) paintText(painter, name, lineAt(x + 2, y, width), CAPTION);
    else paintText(painter, name, lineAt(x + column - width, y, width), { ...CAPTION, align: 'right' });
  });
}

/** A column a week, with this week last. */
function paintCalendar(painter: Painter, scene: StatsScene, words: Words): void {
  const { calendar } = scene;
  const firstWeek = WEEKS - Math.ceil(calendar.length / 7);
  painter.box(CALENDAR, 18, 'panel');
  for (const weekday of NAMED_WEEKDAYS) {
    const name = words.say('picture.stats.weekday', { date: A_MONDAY + weekday * DAY_MS });
    paintText(painter, name, lineAt(CALENDAR.x + 20, centreOf(dayRect(0, weekday)).y, 60), CAPTION);
  }
  for (let index = 0; index < 7 * firstWeek; index++)
    painter.outline(dayRect(Math.floor(index / 7), index % 7), 9, 2, 'sheen');
  paintMonths(painter, scene, firstWeek, words);
  calendar.forEach(({ day, mark }, index) => {
    const rect = dayRect(firstWeek + Math.floor(index / 7), index % 7);
    const centre = centreOf(rect);
    if (mark === 'none') painter.outline(rect, 9, 2, 'sheen');
    else painter.box(rect, 9, mark === 'crown' ? 'sheen' : 'deep');
    if (mark === 'crown') painter.art('crown', centre, 40, 'gold');
    else painter.text(String(Number(day.slice(8))), centre, { size: 17, ink: mark === 'missed' ? 'quiet' : 'rule' });
    if (index === calendar.length - 1)
      painter.outline(rectAround(centre, DAY.width + 1, DAY.height + 1), 12, 4, 'label');
  });
}

export function drawStats(scene: StatsScene, look: Look, words: Words): Buffer {
  const size = scene.puzzles ? { ...SIZE, height: RATING.y + RATING.height + 16 } : SIZE;
  return drawPng(size, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...size }, 0, 'table');
    paintTiles(painter, tilesOf(scene, words), TILES);
    paintStars(painter, scene, words);
    paintCalendar(painter, scene, words);
    if (scene.puzzles) paintRating(painter, scene.puzzles, RATING, words);
  });
}
