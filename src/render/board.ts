import { numberedDeal } from '../rules/deal.ts';
import { moveCapacity, neededCards } from '../rules/position.ts';
import { paintFooter } from './footer.ts';
import { BOARD } from './layout.ts';
import { paintMarks } from './marks.ts';
import type { Painter } from './paint/painter.ts';
import { drawPng } from './paint/png.ts';
import type { BoardScene, Look } from './scene.ts';
import { paintTable } from './table.ts';
import { drawWin } from './win.ts';

const WARM_UP_DEALS = 6;

export function paintBoard(painter: Painter, scene: BoardScene): void {
  paintTable(painter, scene);
  paintFooter(painter, scene);
  paintMarks(painter, scene);
}

export function drawBoard(scene: BoardScene, look: Look): Buffer {
  return drawPng(BOARD, look, (painter) => paintBoard(painter, scene));
}

/** Loads the artwork and lets the drawing code be compiled, so that the first player does not wait for either. */
export function warmUp(look: Look): void {
  for (let deal = 1; deal <= WARM_UP_DEALS; deal++) {
    const position = numberedDeal(deal);
    const hint = { from: '1', to: 'a', count: 1 } as const;
    drawBoard({ position, capacity: moveCapacity(position), needed: neededCards(position), leaving: [], hint }, look);
  }
  for (const streak of [null, 1]) {
    drawWin({ title: '', subtitle: '', moves: 1, par: 1, stars: 3, time: '', assisted: false, streak }, look);
  }
}
