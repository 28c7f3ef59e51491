import { type Card, cardOf, rankOf, SUITS, suitOf } from '../rules/card.ts';
import { CELLS, HOME, type Place } from '../rules/place.ts';
import { cardsAt, sourcesOf } from '../rules/position.ts';
import type { Words } from '../words/words.ts';
import { type CardStyle, paintEmptyHome, paintEmptyPlace, paintPile } from './cards.ts';
import { fitPill, paintPill } from './labels.ts';
import { BOARD, baseRect, FOOTER, homeRect, labelPoint, stepFor, TOP_ROW } from './layout.ts';
import { paintTrace } from './marks.ts';
import { centreOf, type Painter } from './paint/painter.ts';
import type { Ink } from './paint/theme.ts';
import type { BoardScene } from './scene.ts';

const LABEL_SIZE = 23;
const HOME_WIDTH = homeRect(3).x + homeRect(3).width - homeRect(0).x;

/** The labels of the buttons to press next are lit. */
function labelFill({ picked, hint }: BoardScene, place: Place): Ink | null {
  if (picked) return picked.destinations.includes(place) ? 'action' : null;
  return place === hint?.from || place === hint?.to ? 'action' : null;
}

function paintLabels(painter: Painter, scene: BoardScene, words: Words): void {
  const home = fitPill(words.say('picture.board.home'), LABEL_SIZE, HOME_WIDTH);
  for (const place of [...sourcesOf(scene.position), HOME] as const) {
    const { text, size } = place === HOME ? home : { text: place, size: LABEL_SIZE };
    const fill = labelFill(scene, place);
    if (fill) paintPill(painter, text, labelPoint(place), { size, ink: 'ink', fill });
    else painter.text(text, labelPoint(place), { size, ink: 'label' });
  }
}

/** The cards that stay bright while the rest are dimmed, or null if none is dimmed. */
function brightCards({ position, picked, hint, mistake, deadEnd }: BoardScene): Card[] | null {
  const moves = [hint, mistake].flatMap((move) => (move ? { ...move, destinations: [move.to] } : []));
  const runs = picked ? [picked, ...moves] : moves;
  if (runs.length === 0 && !deadEnd) return null;
  return runs.flatMap(({ from, count, destinations }) => {
    const cards = cardsAt(position, from).slice(-count);
    // A card goes home onto the one below it in its suit.
    const homeTops = cards.slice(-1).map((card) => cardOf(rankOf(card) - 1, suitOf(card)));
    return [
      ...cards,
      ...destinations.flatMap((place) => (place === HOME ? homeTops : cardsAt(position, place).slice(-1))),
    ];
  });
}

function cardStyles(scene: BoardScene): (card: Card) => CardStyle {
  const bright = brightCards(scene);
  const paperOf = (card: Card): Ink => {
    if (scene.marked?.includes(card)) return 'markedPaper';
    const isNeeded = scene.needed.includes(card) || scene.leaving.includes(card);
    if (bright && !bright.includes(card)) return isNeeded ? 'dimNeededPaper' : 'dimPaper';
    if (isNeeded) return 'neededPaper';
    return !bright && scene.lastMove?.cards.includes(card) ? 'movedPaper' : 'paper';
  };
  return (card) => ({
    paper: paperOf(card),
    leaving: scene.leaving.includes(card),
    marked: scene.marked?.includes(card),
  });
}

/** The table, its labels and every card. */
export function paintTable(painter: Painter, scene: BoardScene, words: Words): void {
  const { position } = scene;
  const sources = sourcesOf(position);
  const styleOf = cardStyles(scene);
  painter.box(TOP_ROW, 0, 'panel');
  painter.box({ x: 0, y: TOP_ROW.height, width: BOARD.width, height: FOOTER.y - TOP_ROW.height }, 0, 'table');
  paintLabels(painter, scene, words);
  for (const cell of CELLS.slice(position.cells.length)) painter.art('cross', centreOf(baseRect(cell)), 30, 'sheen');
  for (const source of sources) {
    if (cardsAt(position, source).length === 0) paintEmptyPlace(painter, baseRect(source));
  }
  paintTrace(painter, scene);
  for (const source of sources) {
    const cards = cardsAt(position, source);
    paintPile(painter, cards, baseRect(source), stepFor(cards.length), styleOf);
  }
  for (const suit of SUITS) {
    const rank = position.foundations[suit];
    if (rank === 0) paintEmptyHome(painter, suit, homeRect(suit));
    else paintPile(painter, [cardOf(rank, suit)], homeRect(suit), 0, styleOf);
  }
}
