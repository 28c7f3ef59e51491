import type { Words } from '../words/words.ts';
import { BOARD, FOOTER } from './layout.ts';
import { lineAt, paintText } from './paint/fit.ts';
import { textWidth } from './paint/font.ts';
import { centreOf, type Painter } from './paint/painter.ts';

const SIZE = 22;
const MARGIN = 14;
const WIDEST_CAPTION = 520;

export function paintProgress(painter: Painter, played: number, moves: number, words: Words): void {
  const { y } = centreOf(FOOTER);
  // Room for the widest caption of the game, so that the track stays where it is.
  const widest = words.say('picture.replay.progress', { played: moves, moves }).replace(/\d/g, '0');
  const room = lineAt(MARGIN, y, Math.min(WIDEST_CAPTION, Math.ceil(textWidth(widest, SIZE)) + MARGIN));
  const x = room.width + 2 * MARGIN;
  const track = { x, y: y - 6, width: FOOTER.width - x - 20, height: 12 };
  painter.box(FOOTER, 0, 'deep');
  paintText(painter, words.say('picture.replay.progress', { played, moves }), room, {
    size: SIZE,
    ink: 'label',
    align: 'left',
  });
  painter.box(track, 6, 'rule');
  if (played > 0) painter.box({ ...track, width: 12 + ((track.width - 12) * played) / moves }, 6, 'gold');
}

export function paintSolved(painter: Painter, moves: number, words: Words): void {
  const at = (y: number) => lineAt(MARGIN, y, BOARD.width - 2 * MARGIN);
  paintText(painter, words.say('picture.win.solved'), at(500), { size: 72, ink: 'gold' });
  paintText(painter, words.say('picture.replay.moveCount', { count: moves }), at(590), { size: 34, ink: 'label' });
}
