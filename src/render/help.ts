import { RANK_LETTERS, SUIT_LETTERS } from '../notation/card.ts';
import { type Card, cardOf } from '../rules/card.ts';
import { CELLS } from '../rules/place.ts';
import type { Ruleset, Variant } from '../rules/ruleset.ts';
import { sentences, type Words } from '../words/words.ts';
import { paintArrow } from './arrow.ts';
import { paintEmptyHome, paintEmptyPlace, paintPile, paintRing } from './cards.ts';
import { paintPill } from './labels.ts';
import { CARD, cardAt } from './layout.ts';
import { centreOf, type Painter, type Point, type Rect, type Size, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { fitText, lineAt, paintText } from './paint/text.ts';
import type { Look } from './scene.ts';

const STEP = 42;
const RUN_HEIGHT = CARD.height + 2 * STEP;

interface Topic {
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

function buildExample({ variant }: Ruleset): { card: Card; parent: Card } {
  return { card: cards(EXAMPLES[variant].card)[0], parent: cards(EXAMPLES[variant].column)[2] };
}

function buildRule({ variant }: Ruleset, { fourColour }: Look, words: Words): string {
  if (variant === 'baker') return words.say('picture.help.columns.bySuit');
  return words.say(fourColour ? 'picture.help.columns.fourColour' : 'picture.help.columns.twoColour');
}

function topicsFor(ruleset: Ruleset, look: Look, words: Words): Topic[] {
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

export function helpAltText(ruleset: Ruleset, words: Words): string {
  const { variant, cells } = ruleset;
  const { card, parent } = buildExample(ruleset);
  return sentences(
    words.say('alt.help.intro', { variant }),
    words.say('alt.help.home'),
    words.say('alt.help.cells', { cells, last: CELLS[cells - 1] ?? '' }),
    words.spoken.say('alt.help.columns', { variant, card: { card }, parent: { card: parent } }),
    words.say('alt.help.runs'),
    words.say(cells === 0 ? 'alt.help.typingWithoutCells' : 'alt.help.typing'),
  );
}

const SIZE: Size = { width: 800, height: 800 };
const TYPING: Rect = { x: 10, y: 622, width: 780, height: 168 };
const PADDING = 18;
const TITLE_HEIGHT = 54;
const TEXT_SIZE = 21;

/** Cards shrink between these to make room for a longer text. */
const CARD_SCALE = { most: 0.8, least: 0.66 };

function paintPanel(painter: Painter, panel: Rect, title: string): void {
  painter.box(panel, 18, 'panel');
  const room = lineAt(panel.x + PADDING, panel.y + 30, panel.width - 2 * PADDING);
  paintText(painter, title, room, { size: 25, ink: 'gold', align: 'left' });
}

function paintTopic(painter: Painter, { panel, title, text, height, illustrate, note }: Topic): void {
  const [x, top] = [panel.x + PADDING, panel.y + TITLE_HEIGHT];
  const width = panel.width - 2 * PADDING + 6;
  const shared = panel.height - TITLE_HEIGHT - 24;
  const fitted = fitText(text, TEXT_SIZE, { width, height: shared - height * CARD_SCALE.least });
  const scale = Math.min(CARD_SCALE.most, (shared - fitted.height) / height);
  const y = top + fitted.height + 12;
  paintPanel(painter, panel, title);
  paintText(
    painter,
    text,
    { x, y: top, width, height: fitted.height + 1 },
    { size: fitted.size, ink: 'label', align: 'left' },
  );
  illustrate(zoomed(painter, scale, { x, y }));
  if (!note) return;
  const corner = { x: x + note.from.x * scale, y: y + note.from.y * scale };
  const room = { ...corner, width: x + width - corner.x, height: y + height * scale - corner.y };
  paintText(painter, note.text, room, { size: 20, ink: 'quiet', align: 'left' });
}

function paintTyping(painter: Painter, { cells }: Ruleset, words: Words): void {
  const examples = [
    ...(cells > 0 ? [['3a', words.say('picture.help.typing.toCell')]] : []),
    ['72', words.say('picture.help.typing.toColumn')],
    ['5h', words.say('picture.help.typing.toHome')],
  ];
  const width = TYPING.width / examples.length;
  const room = { y: TYPING.y + 108, width: width - 24, height: 55 };
  const size = Math.min(...examples.map(([, meaning]) => fitText(meaning, TEXT_SIZE, room).size));
  paintPanel(painter, TYPING, words.say('picture.help.typing.title'));
  examples.forEach(([move, meaning], index) => {
    const x = TYPING.x + width * index;
    paintPill(painter, move, { x: x + width / 2, y: TYPING.y + 82 }, { size: 29, ink: 'ink', fill: 'paper' });
    paintText(painter, meaning, { ...room, x: x + 12 }, { size, ink: 'label' });
  });
}

export function drawHelp(look: Look, ruleset: Ruleset, words: Words): Buffer {
  return drawPng(SIZE, new Palette(look), (painter) => {
    painter.box({ x: 0, y: 0, ...SIZE }, 0, 'table');
    for (const topic of topicsFor(ruleset, look, words)) paintTopic(painter, topic);
    paintTyping(painter, ruleset, words);
  });
}
