import { CELLS } from '../rules/place.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Words } from '../words/words.ts';
import { buildExample, type Lesson, lessonsFor } from './help-lessons.ts';
import { fitText, lineAt, paintText } from './paint/fit.ts';
import { type Painter, type Rect, type Size, zoomed } from './paint/painter.ts';
import { Palette } from './paint/palette.ts';
import { drawPng } from './paint/png.ts';
import { paintPill } from './pill.ts';
import type { Look } from './scene.ts';

export function helpAltText(ruleset: Ruleset, words: Words): string {
  const { variant, cells } = ruleset;
  const { card, parent } = buildExample(ruleset);
  return [
    words.say('alt.help.intro', { variant }),
    words.say('alt.help.home'),
    words.say('alt.help.cells', { cells, last: CELLS[cells - 1] ?? '' }),
    words.spoken.say('alt.help.columns', { variant, card: { card }, parent: { card: parent } }),
    words.say('alt.help.runs'),
    words.say(cells === 0 ? 'alt.help.typingWithoutCells' : 'alt.help.typing'),
  ].join(' ');
}

const SIZE: Size = { width: 800, height: 800 };
const TYPING: Rect = { x: 10, y: 622, width: 780, height: 168 };
const PADDING = 18;
const TITLE_HEIGHT = 54;
const TEXT_SIZE = 21;

/** Cards shrink between these to make room for a longer text. */
const CARD_SCALE = { most: 0.8, least: 0.66 };

function paintPanel(painter: Painter, panel: Rect, title: string): void {
  painter.box(panel, 18, 'shelf');
  const room = lineAt(panel.x + PADDING, panel.y + 30, panel.width - 2 * PADDING);
  paintText(painter, title, room, { size: 25, ink: 'gold', align: 'left' });
}

function paintLesson(painter: Painter, { panel, title, text, height, illustrate, note }: Lesson): void {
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
    for (const lesson of lessonsFor(ruleset, look, words)) paintLesson(painter, lesson);
    paintTyping(painter, ruleset, words);
  });
}
