import { RANK_LETTERS, SUIT_LETTERS } from '../notation/card.ts';
import { type Card, cardOf } from '../rules/card.ts';
import { CELLS } from '../rules/place.ts';
import type { Ruleset, Variant } from '../rules/ruleset.ts';
import type { Words } from '../words/words.ts';
import { paintArrow } from './arrow.ts';
import { paintEmptyHome, paintEmptyPlace, paintPile, paintRing } from './cards.ts';
import { CARD, cardAt } from './layout.ts';
import { centreOf, type Painter, type Point, type Rect } from './paint/painter.ts';
import type { Look } from './scene.ts';

const STEP = 42;
const RUN_HEIGHT = CARD.height + 2 * STEP;

export interface Lesson {
  readonly panel: Rect;
  readonly title: string;
  readonly text: string;
  /** Paints in the units of the board, from the top left of the room under the text. */
  illustrate(painter: Painter): void;
  /** Of the illustration. */
  readonly height: number;
  /** Words in the illustration, which have its corner below and to the right of `from`. */
  readonly note?: { readonly text: string; readonly from: Point };
}

/** A card and the column that takes it, and a run and the card that takes it. */
const EXAMPLES: Record<Variant, Record<'card' | 'column' | 'run' | 'runParent', string>> = {
  freecell: { card: '8H', column: 'JC TD 9S', run: '7D 6C 5H', runParent: '8S' },
  baker: { card: '8S', column: 'JS TS 9S', run: '7H 6H 5H', runParent: '8H' },
};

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

export function buildExample({ variant }: Ruleset): { card: Card; parent: Card } {
  return { card: cards(EXAMPLES[variant].card)[0], parent: cards(EXAMPLES[variant].column)[2] };
}

function buildRule({ variant }: Ruleset, { fourColour }: Look, words: Words): string {
  if (variant === 'baker') return words.say('picture.help.columns.bySuit');
  return words.say(fourColour ? 'picture.help.columns.fourColour' : 'picture.help.columns.twoColour');
}

export function lessonsFor(ruleset: Ruleset, look: Look, words: Words): Lesson[] {
  const { cells } = ruleset;
  const example = EXAMPLES[ruleset.variant];
  return [
    {
      panel: { x: 10, y: 10, width: 385, height: 246 },
      title: words.say('picture.help.home.title'),
      text: words.say('picture.help.home.text'),
      height: CARD.height,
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
      title: words.say('picture.help.cells.title'),
      text: words.say(cells === 0 ? 'picture.help.cells.none' : 'picture.help.cells.text'),
      height: CARD.height,
      illustrate(painter) {
        CELLS.forEach((cell, index) => {
          const rect = cardAt(index * 116, 0);
          if (index >= cells) painter.art('cross', centreOf(rect), 30, 'rule');
          else if (index === 0) pile(painter, 'QD', 0);
          else {
            paintEmptyPlace(painter, rect);
            painter.text(cell, centreOf(rect), { size: 36, ink: 'quiet' });
          }
        });
      },
    },
    {
      panel: { x: 10, y: 266, width: 385, height: 346 },
      title: words.say('picture.help.columns.title'),
      text: buildRule(ruleset, look, words),
      height: RUN_HEIGHT,
      illustrate(painter) {
        pile(painter, example.card, 0, 2 * STEP);
        pile(painter, example.column, 156);
        paintEmptyPlace(painter, { x: 276, y: 0 });
        arrow(painter, 84, 162, 166);
      },
      note: { text: words.say('picture.help.columns.anyCard'), from: { x: 276, y: CARD.height + 4 } },
    },
    {
      panel: { x: 405, y: 266, width: 385, height: 346 },
      title: words.say('picture.help.runs.title'),
      text: words.say('picture.help.runs.text'),
      height: RUN_HEIGHT,
      illustrate(painter) {
        pile(painter, example.run, 4);
        paintRing(painter, { x: 4, y: 0, width: CARD.width, height: RUN_HEIGHT }, 'action');
        pile(painter, example.runParent, 156);
        arrow(painter, 92, 162, 88);
      },
      note: { text: words.say('picture.help.runs.example', { cells }), from: { x: 262, y: 0 } },
    },
  ];
}
