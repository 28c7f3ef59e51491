import { FOOTER } from './layout.ts';
import { paintCross, paintTarget } from './marks.ts';
import { textWidth } from './paint/font.ts';
import { centreOf, ORIGIN, type Painter, type Point, rectAround, zoomed } from './paint/painter.ts';
import type { BoardScene } from './scene.ts';
import { describeCapacity } from './text-board.ts';

const MIDDLE = centreOf(FOOTER);
const TEXT_SIZE = 21;
const MARGIN = 14;
const ICON = 28;
const GAP = 9;

/** What a mark on the board means. */
interface Key {
  readonly words: string;
  icon(painter: Painter, centre: Point): void;
}

const KEYS = {
  needed: { words: 'next for home', icon: (painter, at) => painter.box(rectAround(at, 22, ICON), 5, 'neededPaper') },
  leaving: {
    words: 'goes home by itself',
    icon(painter, at) {
      painter.box(rectAround(at, 24, ICON), 5, 'neededPaper');
      painter.art('up', at, 18, 'table');
    },
  },
  destination: {
    words: 'can go here',
    icon: (painter, at) => paintTarget(zoomed(painter, 0.8, at), ORIGIN),
  },
  played: { words: 'played', icon: (painter, at) => paintCross(zoomed(painter, 0.8, at), ORIGIN) },
  better: { words: 'better', icon: (painter, at) => painter.art('up', at, 26, 'action') },
} satisfies Record<string, Key>;

/** There is room to explain one thing, so it is the newest. */
function keysFor({ mistake, hint, picked, leaving, needed }: BoardScene): Key[] {
  if (mistake) return hint ? [KEYS.played, KEYS.better] : [KEYS.played];
  if (picked) return [KEYS.destination];
  if (leaving.length > 0) return [KEYS.leaving];
  return needed.length > 0 ? [KEYS.needed] : [];
}

export function paintFooter(painter: Painter, scene: BoardScene): void {
  if (scene.deadEnd) {
    painter.box(FOOTER, 0, 'alarm');
    painter.text('No moves left', MIDDLE, { size: 26, ink: 'label' });
    return;
  }
  const { y } = MIDDLE;
  painter.box(FOOTER, 0, 'deep');
  painter.art('run', { x: MARGIN + 10, y }, ICON, 'label');
  painter.text(describeCapacity(scene), { x: MARGIN + 22 + GAP, y }, { size: TEXT_SIZE, ink: 'label', align: 'left' });

  let right = FOOTER.width - MARGIN;
  for (const { words, icon } of keysFor(scene).reverse()) {
    painter.text(words, { x: right, y }, { size: TEXT_SIZE, ink: 'quiet', align: 'right' });
    right -= textWidth(words, TEXT_SIZE) + GAP + ICON;
    icon(painter, { x: Math.round(right + ICON / 2), y });
    right -= 2 * MARGIN;
  }
}
