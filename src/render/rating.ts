import type { Words } from '../words/words.ts';
import { lineAt, paintText } from './paint/fit.ts';
import { type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import type { RatingScene } from './scene.ts';

const CAPTION = { size: 20, ink: 'quiet', align: 'left' } as const;
const STEPS = [50, 100, 200, 500, 1000];
const MOST_GAPS = 3;

/** Round ratings that take in all of these. */
function levelsFor(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const gapsWith = (step: number) => Math.max(1, Math.ceil(most / step) - Math.floor(least / step));
  const step = STEPS.find((each) => gapsWith(each) <= MOST_GAPS) ?? 2000;
  return Array.from({ length: gapsWith(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}

/** Each puzzle takes the same width, so that a busy evening is not squeezed into one stroke. */
export function paintRating(painter: Painter, { ratings, from, to }: RatingScene, panel: Rect, words: Words): void {
  const plot = { x: panel.x + 86, y: panel.y + 74, width: panel.width - 116, height: panel.height - 126 };
  const levels = levelsFor(ratings);
  const [foot, top] = [levels[0], levels[levels.length - 1]];
  const yOf = (rating: number) => plot.y + (plot.height * (top - rating)) / (top - foot);
  const points = ratings.map(
    (rating, index): Point => ({ x: plot.x + (plot.width * index) / (ratings.length - 1), y: yOf(rating) }),
  );
  const end = points[points.length - 1];

  painter.box(panel, 18, 'shelf');
  paintText(
    painter,
    words.say('picture.stats.puzzleRating'),
    lineAt(panel.x + 20, panel.y + 32, panel.width - 200),
    CAPTION,
  );
  painter.text(
    String(ratings.at(-1)),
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
