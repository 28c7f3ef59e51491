import { cardOf, KING, SUITS } from '../rules/card.ts';
import type { Words } from '../words/words.ts';
import { paintPile } from './cards.ts';
import { paintConfetti } from './confetti.ts';
import { fitPill, paintPill, paintTiles } from './labels.ts';
import { BOARD, CARD } from './layout.ts';
import { ORIGIN, type Painter, type Rect, rectAround, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { lineAt, paintText } from './paint/text.ts';
import type { Ink } from './paint/theme.ts';
import type { Look, Tile, WinScene } from './scene.ts';

const MIDDLE = BOARD.width / 2;
const PANEL: Rect = { x: 40, y: 346, width: BOARD.width - 80, height: 398 };
const TEXT_ROOM = PANEL.width - 60;
const BADGE_SIZE = 26;
const BADGE_GAP = 16;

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
    painter.art('star', { x: centre.x, y: centre.y + 4 }, size, index < stars ? 'bronze' : 'panel');
    painter.art('star', { x: centre.x, y: centre.y - 1 }, size, index < stars ? 'gold' : 'sheen');
  }
}

function tilesOf({ moves, par, time, streak, inARow }: WinScene, words: Words): Tile[] {
  const tiles: Tile[] = [{ value: String(moves), label: words.say('picture.win.movesLabel', { count: moves }) }];
  if (par !== null) tiles.push({ value: String(par), label: words.say('picture.win.parLabel') });
  tiles.push({ value: time, label: words.say('picture.win.timeLabel') });
  if (streak !== null) {
    tiles.push({
      value: words.tell(streak),
      label: words.say('picture.win.streakLabel', { count: streak }),
      ink: 'gold',
    });
  }
  if (inARow !== undefined)
    tiles.push({ value: words.tell(inARow), label: words.say('picture.inARowLabel', { count: inARow }), ink: 'gold' });
  return tiles;
}

function paintBadges(painter: Painter, { moves, par, assisted, isNewBest }: WinScene, words: Words): void {
  const badges: { label: string; fill: Ink }[] = [];
  if (par !== null && moves < par)
    badges.push({ label: words.say('picture.win.underPar', { count: par - moves }), fill: 'gold' });
  if (isNewBest) badges.push({ label: words.say('picture.win.newBest'), fill: 'gold' });
  if (assisted) badges.push({ label: words.say('label.assisted'), fill: 'silver' });
  const pills = badges.map(({ label, fill }) => ({ ...fitPill(label, BADGE_SIZE, PANEL.width / badges.length), fill }));
  let left = MIDDLE - pills.reduce((sum, { width }) => sum + width + BADGE_GAP, -BADGE_GAP) / 2;
  for (const { text, size, width, fill } of pills) {
    paintPill(painter, text, { x: left + width / 2, y: PANEL.y + PANEL.height }, { size, ink: 'ink', fill });
    left += width + BADGE_GAP;
  }
}

/** It shows the score and nothing of the deal, so it can be shared while a daily is open. */
export function drawWin(scene: WinScene, look: Look, words: Words): Buffer {
  return drawPng(BOARD, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...BOARD }, 0, 'table');
    painter.art('rays', { x: MIDDLE, y: MIDDLE - 20 }, BOARD.width, 'sheen');
    paintConfetti(painter, PANEL.y + 39);
    paintKings(painter, scene.streak !== null);
    painter.box(PANEL, 32, 'deep');
    if (scene.stars !== null) paintStars(painter, scene.stars);

    const heading = scene.subtitle === '' ? scene.title : `${scene.title} · ${scene.subtitle}`;
    const left = MIDDLE - TEXT_ROOM / 2;
    const solved = lineAt(left, scene.stars === null ? 436 : 468, TEXT_ROOM);
    paintText(painter, words.say(scene.isOnlyFinished ? 'win.finished' : 'picture.win.solved'), solved, {
      size: 58,
      ink: 'label',
    });
    paintText(painter, heading, { x: left, y: 514, width: TEXT_ROOM, height: 58 }, { size: 28, ink: 'quiet' });
    paintTiles(painter, tilesOf(scene, words), { x: PANEL.x + 24, y: 578, width: PANEL.width - 48, height: 130 });
    paintBadges(painter, scene, words);
  });
}
