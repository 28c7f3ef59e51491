import { paintBoard } from './board.ts';
import { BOARD } from './layout.ts';
import { type Painter, type Point, type Rect, rectAround } from './paint/painter.ts';
import { drawPng } from './paint/png.ts';
import { paintPill, pillWidth } from './pill.ts';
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
  return stretches.filter((points) => points.length > 0);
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

function paintLost(painter: Painter, lostBy: number, scale: Scale): void {
  const x = Math.min(scale.at(lostBy, 0).x, PLOT.x + PLOT.width - 8);
  const width = PLOT.x + PLOT.width - x;
  painter.box({ ...PLOT, x, width }, 0, 'alarm');
  if (width > 70) painter.text('lost', { x: x + width / 2, y: PLOT.y + PLOT.height / 2 }, { size: 22, ink: 'label' });
}

function paintAxes(painter: Painter, { movesNeeded, shown }: ChartScene, scale: Scale): void {
  for (const needed of [0, scale.most]) {
    const { y } = scale.at(0, needed);
    painter.box({ x: PLOT.x, y, width: PLOT.width, height: 2 }, 0, needed === 0 ? 'rule' : 'sheen');
    painter.text(String(needed), { x: PLOT.x - 14, y }, { ...AXIS_TEXT, align: 'right' });
  }
  const y = BASELINE + 21;
  const right = PLOT.x + PLOT.width;
  const words = shown === null ? '' : `move ${shown + 1}`;
  const half = pillWidth(words, AXIS_TEXT.size) / 2;
  const x = shown === null ? Number.NaN : Math.min(scale.at(shown, 0).x, PANEL.width - half - 6);
  if (shown !== null)
    paintPill(painter, words, { x: Math.max(x, half + 6), y }, { ...AXIS_TEXT, ink: 'ink', fill: 'action' });
  if (!(x < PLOT.x + 120)) painter.text('start', { x: PLOT.x, y }, { ...AXIS_TEXT, align: 'left' });
  if (!(x > right - 180))
    painter.text(`move ${Math.max(0, movesNeeded.length - 1)}`, { x: right, y }, { ...AXIS_TEXT, align: 'right' });
}

function paintChart(painter: Painter, chart: ChartScene): void {
  const { movesNeeded, marked, shown, lostBy } = chart;
  const scale = scaleOf(chart);
  const stretches = stretchesOf(chart, scale);
  painter.box(PANEL, 0, 'shelf');
  painter.text('Moves still needed', { x: 14, y: PANEL.y + 24 }, { size: 21, ink: 'label', align: 'left' });
  painter.text('by the best line found', { x: PANEL.width - 14, y: PANEL.y + 24 }, { ...AXIS_TEXT, align: 'right' });
  for (const points of stretches) paintArea(painter, points);
  if (lostBy !== null) paintLost(painter, lostBy, scale);
  if (shown !== null)
    painter.box({ ...PLOT, x: scale.at(shown, 0).x - 1, width: 3, height: PLOT.height + 8 }, 0, 'action');
  paintAxes(painter, chart, scale);
  for (const points of stretches) painter.line([points[0], ...points], 5, 'label');
  for (const move of new Set(shown === null ? marked : [...marked, shown])) {
    const centre = scale.at(move, movesNeeded[move] ?? 0);
    painter.box(rectAround(centre, 26), 13, 'ink');
    painter.box(rectAround(centre, 20), 10, move === shown ? 'action' : 'wrong');
  }
}

/** The board at one move of a game, over a chart of the whole game. */
export function drawReview(board: BoardScene, chart: ChartScene, look: Look): Buffer {
  return drawPng({ width: BOARD.width, height: BOARD.height + PANEL.height }, look, (painter) => {
    paintBoard(painter, board);
    paintChart(painter, chart);
  });
}
