import { type Card, cardOf, SUITS } from '../rules/card.ts';
import { CELLS, HOME, type Place } from '../rules/place.ts';
import { cardsAt, sourcesOf } from '../rules/position.ts';
import { type CardStyle, paintEmptyHome, paintEmptyPlace, paintPile } from './cards.ts';
import { BOARD, baseRect, FOOTER, homeRect, labelPoint, SHELF, stepFor } from './layout.ts';
import { paintTrace } from './marks.ts';
import { centreOf, type Painter } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';
import { paintPill } from './pill.ts';
import type { BoardScene } from './scene.ts';

const LABEL_SIZE = 23;

/** The labels of the buttons to press next are lit. */
function labelFill({ picked, hint }: BoardScene, place: Place): Ink | null {
  if (picked) return picked.destinations.includes(place) ? 'action' : null;
  return place === hint?.from || place === hint?.to ? 'action' : null;
}

function paintLabels(painter: Painter, scene: BoardScene): void {
  for (const place of [...sourcesOf(scene.position), HOME] as const) {
    const words = place === HOME ? 'home' : place;
    const fill = labelFill(scene, place);
    if (fill) paintPill(painter, words, labelPoint(place), { size: LABEL_SIZE, ink: 'ink', fill });
    else painter.text(words, labelPoint(place), { size: LABEL_SIZE, ink: 'label' });
  }
}

function styleOf({ needed, leaving, deadEnd }: BoardScene, card: Card): CardStyle {
  if (leaving.includes(card)) return { paper: 'neededPaper', leaving: true };
  if (needed.includes(card)) return { paper: 'neededPaper' };
  return { paper: deadEnd ? 'deadPaper' : 'paper' };
}

/** The table, its labels and every card. */
export function paintTable(painter: Painter, scene: BoardScene): void {
  const { position } = scene;
  const sources = sourcesOf(position);
  painter.box(SHELF, 0, 'shelf');
  painter.box({ x: 0, y: SHELF.height, width: BOARD.width, height: FOOTER.y - SHELF.height }, 0, 'table');
  paintLabels(painter, scene);
  for (const cell of CELLS.slice(position.cells.length)) painter.art('cross', centreOf(baseRect(cell)), 30, 'sheen');
  for (const source of sources) {
    if (cardsAt(position, source).length === 0) paintEmptyPlace(painter, baseRect(source));
  }
  paintTrace(painter, scene);
  for (const source of sources) {
    const cards = cardsAt(position, source);
    paintPile(painter, cards, baseRect(source), stepFor(cards.length), (card) => styleOf(scene, card));
  }
  for (const suit of SUITS) {
    const rank = position.foundations[suit];
    if (rank === 0) paintEmptyHome(painter, suit, homeRect(suit));
    else paintPile(painter, [cardOf(rank, suit)], homeRect(suit), 0);
  }
}
