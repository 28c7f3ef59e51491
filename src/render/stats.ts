import { DIFFICULTIES } from '../rules/par.ts';
import { sizeToFit } from './paint/font.ts';
import { centreOf, type Painter, type Rect, rectAround, type Size } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import type { Look, StatsScene } from './scene.ts';
import { paintTiles, type Tile } from './tiles.ts';

const SIZE: Size = { width: 800, height: 800 };
const TILES: Rect = { x: 16, y: 16, width: 768, height: 124 };
const STARS: Rect = { x: 16, y: 152, width: 768, height: 200 };
const CALENDAR: Rect = { x: 16, y: 364, width: 768, height: 420 };

const WEEKS = 12;
const WEEKDAYS = ['Mon', '', 'Wed', '', 'Fri', '', 'Sun'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const DAY = { width: 56, height: 51, gap: 5 };
const CAPTION = { size: 20, ink: 'quiet', align: 'left' } as const;

function tilesOf({ games, wins, crowns, streak, bestStreak }: StatsScene): Tile[] {
  // Rounded down, so that only a player who has won everything sees 100%.
  const rate = games === 0 ? '–' : `${Math.floor((100 * wins) / games)}%`;
  return [
    { value: String(games), label: games === 1 ? 'game' : 'games' },
    { value: rate, label: 'won' },
    { value: String(crowns), label: crowns === 1 ? 'crown' : 'crowns', ink: 'gold' },
    { value: String(streak), label: 'streak', ink: 'gold' },
    { value: String(bestStreak), label: 'best streak' },
  ];
}

/** A bar for each difficulty and number of stars, all to one scale. */
function paintStars(painter: Painter, { stars }: StatsScene): void {
  const most = Math.max(1, ...Object.values(stars).flat());
  const leftOf = (starCount: number): number => STARS.x + 150 + (3 - starCount) * 204;
  painter.box(STARS, 18, 'shelf');
  painter.text('Wins', { x: STARS.x + 20, y: STARS.y + 32 }, CAPTION);
  for (const starCount of [3, 2, 1]) {
    for (let star = 0; star < starCount; star++) {
      painter.art('star', { x: leftOf(starCount) + 15 + 33 * star, y: STARS.y + 31 }, 30, 'gold');
    }
  }
  DIFFICULTIES.forEach((difficulty, row) => {
    const y = STARS.y + 78 + 44 * row;
    const name = difficulty[0].toUpperCase() + difficulty.slice(1);
    painter.text(name, { x: STARS.x + 20, y }, { size: 23, ink: 'label', align: 'left' });
    stars[difficulty].forEach((wins, index) => {
      const x = leftOf(index + 1);
      const width = wins === 0 ? 4 : 10 + (110 * wins) / most;
      const size = sizeToFit(String(wins), 23, 184 - width);
      painter.box({ x, y: y - 14, width, height: 28 }, 5, wins === 0 ? 'rule' : 'gold');
      painter.text(String(wins), { x: x + width + 9, y }, { size, ink: wins === 0 ? 'quiet' : 'label', align: 'left' });
    });
  });
}

function dayRect(week: number, weekday: number): Rect {
  const x = CALENDAR.x + 86 + week * DAY.width;
  const y = CALENDAR.y + 52 + weekday * DAY.height;
  return { x, y, width: DAY.width - DAY.gap, height: DAY.height - DAY.gap };
}

/** A column a week, with this week last. */
function paintCalendar(painter: Painter, { calendar }: StatsScene): void {
  const firstWeek = WEEKS - Math.ceil(calendar.length / 7);
  painter.box(CALENDAR, 18, 'shelf');
  WEEKDAYS.forEach((name, weekday) => {
    painter.text(name, { x: CALENDAR.x + 20, y: centreOf(dayRect(0, weekday)).y }, CAPTION);
    for (let week = 0; week < firstWeek; week++) painter.outline(dayRect(week, weekday), 9, 2, 'sheen');
  });
  const monthAt = (index: number): string => MONTHS[Number(calendar[index]?.day.slice(5, 7)) - 1] ?? '';
  calendar.forEach(({ day, mark }, index) => {
    const rect = dayRect(firstWeek + Math.floor(index / 7), index % 7);
    const centre = centreOf(rect);
    if (index % 7 === 0 && monthAt(index) !== monthAt(index - 7)) {
      painter.text(monthAt(index), { x: rect.x + 2, y: CALENDAR.y + 28 }, CAPTION);
    }
    if (mark === 'none') painter.outline(rect, 9, 2, 'sheen');
    else painter.box(rect, 9, mark === 'crown' ? 'sheen' : 'deep');
    if (mark === 'crown') painter.art('crown', centre, 40, 'gold');
    else painter.text(String(Number(day.slice(8))), centre, { size: 17, ink: mark === 'missed' ? 'quiet' : 'rule' });
    if (index === calendar.length - 1)
      painter.outline(rectAround(centre, DAY.width + 1, DAY.height + 1), 12, 4, 'label');
  });
}

export function drawStats(scene: StatsScene, look: Look): Buffer {
  return drawPng(SIZE, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...SIZE }, 0, 'table');
    paintTiles(painter, tilesOf(scene), TILES);
    paintStars(painter, scene);
    paintCalendar(painter, scene);
  });
}
