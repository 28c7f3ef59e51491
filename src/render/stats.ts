import { DIFFICULTIES } from '../rules/par.ts';
import type { Words } from '../words/words.ts';
import { paintTiles } from './labels.ts';
import { centreOf, type Painter, type Point, type Rect, rectAround, type Size } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { lineAt, paintText } from './paint/text.ts';
import type { Look, StatsScene } from './scene.ts';
import { type Chart, chartsOf, recordsOf, tilesOf } from './stats-figures.ts';

const CAPTION = { size: 20, ink: 'quiet', align: 'left' } as const;

/** Each value takes the same width, so that a busy evening is not squeezed into one stroke. */
function paintChart(painter: Painter, chart: Chart, panel: Rect, words: Words): void {
  const { levels, line, dots = [], from, to } = chart;
  const plot = { x: panel.x + 86, y: panel.y + 74, width: panel.width - 116, height: panel.height - 126 };
  const [foot, top] = [levels[0].value, levels[levels.length - 1].value];
  const yOf = (value: number) => plot.y + (plot.height * (top - value)) / (top - foot);
  const pointOf = (value: number, index: number): Point => ({
    x: plot.x + (plot.width * index) / (line.length - 1),
    y: yOf(value),
  });
  const points = line.map(pointOf);

  painter.box(panel, 18, 'panel');
  paintText(painter, chart.caption, lineAt(panel.x + 20, panel.y + 32, panel.width - 200), CAPTION);
  painter.text(
    chart.figure,
    { x: plot.x + plot.width + 8, y: panel.y + 34 },
    { size: 32, ink: 'gold', align: 'right' },
  );
  for (const { value: level, name } of levels) {
    painter.box({ ...plot, y: yOf(level), height: 2 }, 0, 'sheen');
    painter.text(name, { x: plot.x - 14, y: yOf(level) }, { size: 18, ink: 'quiet', align: 'right' });
  }
  for (const { value, index } of dots) painter.box(rectAround(pointOf(value, index), 8), 4, 'quiet');
  painter.line(points, line.length > 60 ? 3 : 5, 'label');
  painter.box(rectAround(points[points.length - 1], 18), 9, 'gold');

  const [first, last] = [from, to].map((day) => words.tell({ day }));
  const half = (x: number) => lineAt(x, panel.y + panel.height - 26, plot.width / 2 - 8);
  if (from !== to) paintText(painter, first, half(plot.x), CAPTION);
  paintText(painter, last, half(plot.x + plot.width / 2 + 8), { ...CAPTION, align: 'right' });
}

const WIDTH = 800;
const GAP = 12;
const TILES: Rect = { x: 16, y: 16, width: 768, height: 124 };
const RECORDS: Rect = { x: 16, y: 152, width: 768, height: 124 };
const STARS: Rect = { x: 16, y: 288, width: 768, height: 200 };
const CALENDAR: Rect = { x: 16, y: 500, width: 768, height: 314 };
const FIRST_CHART: Rect = { x: 16, y: 826, width: 768, height: 240 };

const WEEKS = 12;
const DAY_MS = 86_400_000;
const A_MONDAY = Date.parse('2024-01-01');
const NAMED_WEEKDAYS = [0, 2, 4, 6];
const DAY = { width: 56, height: 36, gap: 5 };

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
    if (mark === 'crown') painter.art('crown', centre, 30, 'gold');
    else painter.text(String(Number(day.slice(8))), centre, { size: 17, ink: mark === 'missed' ? 'quiet' : 'rule' });
    if (index === calendar.length - 1)
      painter.outline(rectAround(centre, DAY.width + 1, DAY.height + 1), 12, 4, 'label');
  });
}

export function drawStats(scene: StatsScene, look: Look, words: Words): Buffer {
  const charts = chartsOf(scene, words);
  const chartTop = (index: number) => FIRST_CHART.y + index * (FIRST_CHART.height + GAP);
  const size: Size = { width: WIDTH, height: chartTop(charts.length) + 4 };
  return drawPng(size, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...size }, 0, 'table');
    paintTiles(painter, tilesOf(scene, words), TILES);
    paintTiles(painter, recordsOf(scene, words), RECORDS);
    paintStars(painter, scene, words);
    paintCalendar(painter, scene, words);
    for (const [index, chart] of charts.entries())
      paintChart(painter, chart, { ...FIRST_CHART, y: chartTop(index) }, words);
  });
}
