import { cardOf, KING, SUITS } from '../rules/card.ts';
import { paintPile } from './cards.ts';
import { BOARD, CARD } from './layout.ts';
import { sizeToFit } from './paint/font.ts';
import { ORIGIN, type Painter, type Rect, rectAround, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import type { Ink } from './paint/theme.ts';
import { paintPill, pillWidth } from './pill.ts';
import type { Look, WinScene } from './scene.ts';
import { paintTiles, type Tile } from './tiles.ts';

const MIDDLE = BOARD.width / 2;
const PANEL: Rect = { x: 40, y: 346, width: BOARD.width - 80, height: 398 };
const TEXT_ROOM = PANEL.width - 60;
const CONFETTI: readonly Ink[] = ['gold', 'moved', 'paper', 'wrong'];
const BADGE_SIZE = 26;

/** Steps of irrational shares of the width and height scatter the pieces evenly, with no pattern to see. */
function paintConfetti(painter: Painter): void {
  for (let piece = 1; piece <= 44; piece++) {
    const x = ((0.06 + piece * 0.7549) % 1) * BOARD.width;
    const y = ((piece * 0.5698) % 1) * (PANEL.y + 20);
    const end = { x: x + 12 * Math.cos(piece * 2.4), y: y + 12 * Math.sin(piece * 2.4) };
    painter.line([{ x, y }, end], 7, CONFETTI[Math.floor(piece / 3) % CONFETTI.length]);
  }
}

/** The four kings, who make way for the crown of a daily win. */
function paintKings(painter: Painter, crowned: boolean): void {
  const scale = crowned ? 1.25 : 1.6;
  const offsets = crowned ? [-312, -188, 188, 312] : [-240, -80, 80, 240];
  for (const suit of SUITS) {
    const isOuter = suit === 0 || suit === 3;
    const origin = {
      x: MIDDLE + offsets[suit] - (CARD.width * scale) / 2,
      y: (isOuter ? 62 : 36) + (crowned ? 34 : 0),
    };
    paintPile(zoomed(painter, scale, origin), [cardOf(KING, suit)], ORIGIN, 0);
  }
  if (crowned) painter.art('crown', { x: MIDDLE, y: 140 }, 236, 'gold');
}

function paintStars(painter: Painter, stars: number): void {
  painter.box(rectAround({ x: MIDDLE, y: PANEL.y + 14 }, 440, 150), 75, 'deep');
  for (const index of [0, 1, 2]) {
    const size = index === 1 ? 116 : 94;
    const centre = { x: MIDDLE + (index - 1) * 122, y: PANEL.y + (index === 1 ? 8 : 16) };
    painter.art('star', { x: centre.x, y: centre.y + 4 }, size, index < stars ? 'bronze' : 'shelf');
    painter.art('star', { x: centre.x, y: centre.y - 1 }, size, index < stars ? 'gold' : 'sheen');
  }
}

function tilesOf({ moves, par, time, streak }: WinScene): Tile[] {
  return [
    { value: String(moves), label: moves === 1 ? 'move' : 'moves' },
    ...(par === null ? [] : [{ value: String(par), label: 'par' }]),
    { value: time, label: 'time' },
    ...(streak === null ? [] : [{ value: String(streak), label: 'day streak', ink: 'gold' } as const]),
  ];
}

function paintBadges(painter: Painter, { moves, par, assisted }: WinScene): void {
  const badges: { words: string; fill: Ink }[] = [];
  if (par !== null && moves < par) badges.push({ words: `${par - moves} under par`, fill: 'gold' });
  if (assisted) badges.push({ words: 'Assisted', fill: 'silver' });
  const widths = badges.map(({ words }) => pillWidth(words, BADGE_SIZE) + 16);
  let left = MIDDLE - widths.reduce((sum, width) => sum + width, 0) / 2;
  badges.forEach(({ words, fill }, index) => {
    const centre = { x: left + widths[index] / 2, y: PANEL.y + PANEL.height };
    paintPill(painter, words, centre, { size: BADGE_SIZE, ink: 'ink', fill });
    left += widths[index];
  });
}

/** It shows the score and nothing of the deal, so it can be shared while a daily is open. */
export function drawWin(scene: WinScene, look: Look): Buffer {
  return drawPng(BOARD, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...BOARD }, 0, 'table');
    painter.art('rays', { x: MIDDLE, y: MIDDLE - 20 }, BOARD.width, 'sheen');
    paintConfetti(painter);
    paintKings(painter, scene.streak !== null);
    painter.box(PANEL, 32, 'deep');
    if (scene.stars !== null) paintStars(painter, scene.stars);

    const heading = scene.subtitle === '' ? scene.title : `${scene.title} · ${scene.subtitle}`;
    painter.text('Solved!', { x: MIDDLE, y: scene.stars === null ? 436 : 468 }, { size: 58, ink: 'label' });
    painter.text(heading, { x: MIDDLE, y: 538 }, { size: sizeToFit(heading, 28, TEXT_ROOM), ink: 'quiet' });
    paintTiles(painter, tilesOf(scene), { x: PANEL.x + 24, y: 578, width: PANEL.width - 48, height: 130 });
    paintBadges(painter, scene);
  });
}
