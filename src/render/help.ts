import { type Card, cardOf, RANK_LETTERS, SUIT_LETTERS } from '../rules/card.ts';
import { paintArrow } from './arrow.ts';
import { paintEmptyHome, paintEmptyPlace, paintPile, paintRing } from './cards.ts';
import { CARD } from './layout.ts';
import { type Painter, type Rect, type Size, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { paintPill } from './pill.ts';
import type { Look } from './scene.ts';

export const HELP_ALT_TEXT =
  'How to play FreeCell, in five panels. ' +
  'Home: win by sending every card home, each suit from ace to king. ' +
  'Cells: each of the cells a to d holds any one card. ' +
  'Columns: build down in alternating colours, such as 8 hearts on 9 spades. Any card may fill an empty column. ' +
  'Runs: cards in order move together, as many as the empty cells plus one, doubled for each empty column. ' +
  'Typing: name the place a card leaves, then the place it goes. ' +
  '3a is column 3 to cell a, 72 is column 7 to column 2, and 5h is column 5 to home.';

const SIZE: Size = { width: 800, height: 800 };
const TEXT_SIZE = 21;
const CARD_SCALE = 0.8;
const STEP = 42;

interface Lesson {
  readonly panel: Rect;
  readonly title: string;
  readonly lines: readonly string[];
  /** Paints in the units of the board, from the top left of the room under the words. */
  illustrate(painter: Painter): void;
}

function cards(names: string): Card[] {
  return names.split(' ').map(([rank, suit]) => cardOf(RANK_LETTERS.indexOf(rank) + 1, SUIT_LETTERS.indexOf(suit)));
}

function pile(painter: Painter, names: string, x: number, y = 0): void {
  paintPile(painter, cards(names), { x, y }, STEP);
}

function arrow(painter: Painter, fromX: number, toX: number, y: number): void {
  paintArrow(
    painter,
    [
      { x: fromX, y },
      { x: toX, y },
    ],
    'action',
  );
}

const LESSONS: readonly Lesson[] = [
  {
    panel: { x: 10, y: 10, width: 385, height: 246 },
    title: 'Home',
    lines: ['Send every card here to win:', 'each suit from ace to king.'],
    illustrate(painter) {
      pile(painter, '3H', 0);
      pile(painter, '2H', 156);
      pile(painter, 'AC', 252);
      paintEmptyHome(painter, 3, { x: 348, y: 0 });
      arrow(painter, 84, 160, 82);
    },
  },
  {
    panel: { x: 405, y: 10, width: 385, height: 246 },
    title: 'Cells',
    lines: ['Each holds any one card', 'until you have a place for it.'],
    illustrate(painter) {
      [...'abcd'].forEach((cell, index) => {
        const x = index * 116;
        paintEmptyPlace(painter, { x, y: 0 });
        painter.text(cell, { x: x + CARD.width / 2, y: CARD.height / 2 }, { size: 36, ink: 'quiet' });
      });
      pile(painter, 'QD', 0);
    },
  },
  {
    panel: { x: 10, y: 266, width: 385, height: 346 },
    title: 'Columns',
    lines: ['Build down, red on black', 'and black on red. Any card', 'can fill an empty column.'],
    illustrate(painter) {
      pile(painter, '8H', 0, 2 * STEP);
      pile(painter, 'JC TD 9S', 174);
      paintEmptyPlace(painter, { x: 348, y: 0 });
      painter.text('any', { x: 348 + CARD.width / 2, y: CARD.height / 2 }, { size: 27, ink: 'quiet' });
      arrow(painter, 84, 180, 166);
    },
  },
  {
    panel: { x: 405, y: 266, width: 385, height: 346 },
    title: 'Runs (the supermove)',
    lines: ['Move as many cards at once', 'as empty cells + 1, doubled', 'for each empty column.'],
    illustrate(painter) {
      pile(painter, '7D 6C 5H', 4);
      paintRing(painter, { x: 4, y: 0, width: CARD.width, height: CARD.height + 2 * STEP }, 'action');
      pile(painter, '8S', 160);
      arrow(painter, 92, 166, 88);
      ['3 cards', 'need 2', 'empty cells'].forEach((words, line) => {
        painter.text(words, { x: 270, y: 22 + line * 40 }, { size: 25, ink: 'quiet', align: 'left' });
      });
    },
  },
];

const TYPING: Rect = { x: 10, y: 622, width: 780, height: 168 };
const EXAMPLES = [
  ['3a', 'column 3 to cell a'],
  ['72', 'column 7 to 2'],
  ['5h', 'column 5 to home'],
];

function paintPanel(painter: Painter, panel: Rect, title: string): void {
  painter.box(panel, 18, 'shelf');
  painter.text(title, { x: panel.x + 18, y: panel.y + 30 }, { size: 25, ink: 'gold', align: 'left' });
}

function paintLesson(painter: Painter, { panel, title, lines, illustrate }: Lesson): void {
  const x = panel.x + 18;
  const lineY = (line: number): number => panel.y + 70 + 33 * line;
  paintPanel(painter, panel, title);
  lines.forEach((words, line) => {
    painter.text(words, { x, y: lineY(line) }, { size: TEXT_SIZE, ink: 'label', align: 'left' });
  });
  illustrate(zoomed(painter, CARD_SCALE, { x, y: lineY(lines.length) - 2 }));
}

function paintTyping(painter: Painter): void {
  paintPanel(painter, TYPING, 'Typing a move: from, then to');
  EXAMPLES.forEach(([move, meaning], index) => {
    const x = TYPING.x + (TYPING.width * (index + 0.5)) / EXAMPLES.length;
    paintPill(painter, move, { x, y: TYPING.y + 86 }, { size: 29, ink: 'ink', fill: 'paper' });
    painter.text(meaning, { x, y: TYPING.y + 136 }, { size: TEXT_SIZE, ink: 'label' });
  });
}

export function drawHelp(look: Look): Buffer {
  return drawPng(SIZE, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...SIZE }, 0, 'table');
    for (const lesson of LESSONS) paintLesson(painter, lesson);
    paintTyping(painter);
  });
}
