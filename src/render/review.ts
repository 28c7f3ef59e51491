import type { Words } from '../words/words.ts';
import { paintBoard } from './board.ts';
import { inLook } from './board-scene.ts';
import { growthFor } from './caption.ts';
import { fitPill, paintPill } from './labels.ts';
import { BOARD } from './layout.ts';
import { paintCross } from './marks.ts';
import { textWidth } from './paint/lettering.ts';
import { ORIGIN, type Painter, type Point, type Rect, rectAround, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { fitText, lineAt, paintText } from './paint/text.ts';
import type { BoardScene, ChartScene, Look } from './scene.ts';

const PANEL: Rect = { x: 0, y: BOARD.height, width: BOARD.width, height: 200 };
const PLOT: Rect = { x: 62, y: PANEL.y + 54, width: PANEL.width - 90, height: 106 };
const BASELINE = PLOT.y + PLOT.height;
const AXIS_TEXT = { size: 18, ink: 'quiet' } as const;

/** Turns moves played and moves needed into a point of the plot. */
interface Scale {
  readonly lastMove: number;
  readonly most: number;
  at(played: number, needed: number): Point;
}

function scaleOf({ movesNeeded }: ChartScene): Scale {
  const lastMove = Math.max(1, movesNeeded.length - 1);
  const most = 10 * Math.ceil(Math.max(1, ...movesNeeded.map((needed) => needed ?? 0)) / 10);
  const at = (played: number, needed: number): Point => ({
    x: PLOT.x + (PLOT.width * played) / lastMove,
    y: BASELINE - (PLOT.height * needed) / most,
  });
  return { lastMove, most, at };
}

/** The stretches of the game over which a win is known. The line breaks between them. */
function stretchesOf({ movesNeeded }: ChartScene, scale: Scale): Point[][] {
  const stretches: Point[][] = [[]];
  movesNeeded.forEach((needed, played) => {
    if (needed === null) stretches.push([]);
    else stretches[stretches.length - 1].push(scale.at(played, needed));
  });
  // A long game has several moves to a pixel, and each would be a stroke.
  const isApart = ({ x }: Point, index: number, points: readonly Point[]) =>
    index === 0 || index === points.length - 1 || Math.floor(x / 2) !== Math.floor(points[index - 1].x / 2);
  return stretches.filter((points) => points.length > 0).map((points) => points.filter(isApart));
}

function paintArea(painter: Painter, points: readonly Point[]): void {
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    for (let x = Math.round(from.x); x < Math.round(to.x); x += 2) {
      const y = from.y + (to.y - from.y) * Math.max(0, (x - from.x) / (to.x - from.x));
      painter.box({ x, y, width: 2, height: BASELINE - y }, 0, 'sheen');
    }
  });
}

function paintLost(painter: Painter, lostBy: number, scale: Scale, words: Words): void {
  const x = Math.min(scale.at(lostBy, 0).x, PLOT.x + PLOT.width - 8);
  const width = PLOT.x + PLOT.width - x;
  painter.box({ ...PLOT, x, width }, 0, 'alarm');
  const label = words.say('picture.review.lost');
  const room = lineAt(x + 6, PLOT.y + PLOT.height / 2, width - 12);
  if (textWidth(label, AXIS_TEXT.size) <= room.width) paintText(painter, label, room, { size: 22, ink: 'label' });
}

function paintLevels(painter: Painter, scale: Scale): void {
  for (const needed of [0, scale.most]) {
    const { y } = scale.at(0, needed);
    painter.box({ x: PLOT.x, y, width: PLOT.width, height: 2 }, 0, needed === 0 ? 'rule' : 'sheen');
    painter.text(String(needed), { x: PLOT.x - 16, y }, { ...AXIS_TEXT, align: 'right' });
  }
}

/** The two ends of the game and the move on show, which takes the place of an end that it would touch. */
function paintMoveLabels(painter: Painter, { movesNeeded, shown }: ChartScene, scale: Scale, words: Words): void {
  const y = BASELINE + 21;
  const half = PLOT.width / 2;
  const moveLabel = (number: number): string => words.say('picture.review.move', { number });
  const start = words.say('picture.review.start');
  const end = moveLabel(Math.max(0, movesNeeded.length - 1));
  let [clearTo, clearFrom] = [PANEL.width, 0];
  if (shown !== null) {
    const cursor = scale.at(shown, 0).x;
    const { text, size, width } = fitPill(moveLabel(shown + 1), AXIS_TEXT.size, half);
    const inset = width / 2 + 6;
    const x = Math.max(inset, Math.min(cursor, PANEL.width - inset));
    painter.box({ x: cursor - 1, y: PLOT.y, width: 3, height: y - PLOT.y }, 0, 'label');
    paintPill(painter, text, { x, y }, { size, ink: 'ink', fill: 'label' });
    [clearTo, clearFrom] = [x - inset, x + inset];
  }
  if (PLOT.x + textWidth(start, AXIS_TEXT.size) < clearTo) {
    paintText(painter, start, lineAt(PLOT.x, y, half), { ...AXIS_TEXT, align: 'left' });
  }
  if (PLOT.x + PLOT.width - textWidth(end, AXIS_TEXT.size) > clearFrom) {
    paintText(painter, end, lineAt(PLOT.x + half, y, half), { ...AXIS_TEXT, align: 'right' });
  }
}

function paintHeading(painter: Painter, words: Words): void {
  const title = words.say('picture.review.title');
  const room = lineAt(14, PANEL.y + 25, 0.55 * PANEL.width);
  const { lines, size } = fitText(title, 21, room);
  const left = room.x + textWidth(lines[0], size) + 20;
  const rest = { x: left, y: PANEL.y + 1, width: PANEL.width - room.x - left, height: 48 };
  paintText(painter, title, room, { size, ink: 'label', align: 'left' });
  paintText(painter, words.say('picture.review.subtitle'), rest, { ...AXIS_TEXT, align: 'right' });
}

function paintChart(painter: Painter, chart: ChartScene, words: Words): void {
  const { movesNeeded, marked, shown, lostBy } = chart;
  const scale = scaleOf(chart);
  const stretches = stretchesOf(chart, scale);
  painter.box(PANEL, 0, 'panel');
  paintHeading(painter, words);
  for (const points of stretches) paintArea(painter, points);
  if (lostBy !== null) paintLost(painter, lostBy, scale, words);
  paintLevels(painter, scale);
  paintMoveLabels(painter, chart, scale, words);
  for (const points of stretches) painter.line([points[0], ...points], 5, 'label');
  for (const move of new Set(shown === null ? marked : [...marked, shown])) {
    const centre = scale.at(move, movesNeeded[move] ?? 0);
    if (move === shown && marked.includes(move)) paintCross(zoomed(painter, 0.8, centre), ORIGIN);
    else {
      painter.box(rectAround(centre, 24), 12, 'ink');
      painter.box(rectAround(centre, 18), 9, move === shown ? 'label' : 'wrong');
    }
  }
}

/** The board at one move of a game, over a chart of the whole game. */
export function drawReview(board: BoardScene, chart: ChartScene, look: Look, words: Words): Buffer {
  const growth = growthFor(board);
  return drawPng({ width: BOARD.width, height: BOARD.height + growth + PANEL.height }, new Palette(look), (painter) => {
    paintBoard(painter, inLook(board, look), words);
    paintChart(zoomed(painter, 1, { x: 0, y: growth }), chart, words);
  });
}
