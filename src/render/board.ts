import { numberedDeal } from '../rules/deal.ts';
import { moveCapacity, neededCards } from '../rules/position.ts';
import { ENGLISH } from '../words/languages.ts';
import type { Words } from '../words/words.ts';
import { inLook } from './board-scene.ts';
import { growthFor, paintCaption } from './caption.ts';
import { paintFooter } from './footer.ts';
import { BOARD, FOOTER } from './layout.ts';
import { paintMarks } from './marks.ts';
import { Bitmap } from './paint/bitmap.ts';
import { memo } from './paint/memo.ts';
import { type Painter, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import type { BoardScene, Look } from './scene.ts';
import { paintTable } from './table.ts';
import { drawWin } from './win.ts';

const WARM_UP_DEALS = 6;
const SAMPLE_HINT = { from: '1', to: 'a', count: 1 } as const;

export function paintBoard(painter: Painter, scene: BoardScene, words: Words): void {
  paintTable(painter, scene, words);
  const growth = growthFor(scene);
  const foot = growth === 0 ? painter : zoomed(painter, 1, { x: 0, y: growth });
  painter.box({ ...FOOTER, height: growth }, 0, 'table');
  if (scene.caption) paintCaption(foot, scene.caption);
  paintFooter(foot, scene, words);
  paintMarks(painter, scene);
}

function sampleScene(deal: number): BoardScene {
  const position = numberedDeal(deal);
  return { position, capacity: moveCapacity(position), needed: neededCards(position), leaving: [] };
}

/** The first blends in a palette are the most exact, so it starts with those that every game shows. */
function paletteFor(look: Look): Palette {
  const palette = new Palette(look);
  for (const scene of [sampleScene(1), { ...sampleScene(1), hint: SAMPLE_HINT }, sampleScene(2)]) {
    paintBoard(new Bitmap(BOARD, palette), scene, ENGLISH);
  }
  return palette;
}

/** All boards in one look share a palette, so that each blend is worked out once. */
const palettes = memo((fourColour: boolean) =>
  memo((highContrast: boolean) => paletteFor({ fourColour, highContrast })),
);

export function paletteOf({ fourColour, highContrast }: Look): Palette {
  return palettes(fourColour)(highContrast);
}

export function drawBoard(scene: BoardScene, look: Look, words: Words): Buffer {
  const size = { ...BOARD, height: BOARD.height + growthFor(scene) };
  return drawPng(size, paletteOf(look), (painter) => paintBoard(painter, inLook(scene, look), words));
}

/** Loads the artwork and lets the drawing code be compiled, so that the first player does not wait for either. */
export function warmUp(look: Look): void {
  for (let deal = 1; deal <= WARM_UP_DEALS; deal++)
    drawBoard({ ...sampleScene(deal), hint: SAMPLE_HINT }, look, ENGLISH);
  for (const streak of [null, 1]) {
    drawWin({ title: '', subtitle: '', moves: 1, par: 1, stars: 3, time: '', assisted: false, streak }, look, ENGLISH);
  }
}
