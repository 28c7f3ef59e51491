import { KING, rankOf, suitOf } from '../../../rules/card.ts';
import { transformTo } from './elements.ts';
import { animate, stop } from './glide.ts';
import type { Layout, Rect, Spot } from './layout.ts';

/** Black and red by turns. */
const QUARTER_OF_SUIT = [0, 1, 3, 2];
const SPIN_MS = 1500;
const GAP_MS = 16;
/** So that the last king does not hide the first ace. */
const GAP_SPOKES = 3;

/** After a win the cards spiral out of home, and come to rest as a wheel that fills `room`. */
export function formWheel(
  cards: readonly HTMLElement[],
  layout: Layout,
  spots: readonly Spot[],
  room: Rect,
  isAnimated: boolean,
): void {
  const radius = Math.min(room.width, room.height) / 2;
  const scale = (radius * 0.44) / layout.card.height;
  const hub = {
    x: room.x + (room.width - layout.card.width) / 2,
    y: room.y + (room.height - layout.card.height) / 2,
  };
  for (const [card, element] of cards.entries()) {
    const spoke = QUARTER_OF_SUIT[suitOf(card)] * KING + rankOf(card) - 1;
    const transform = transformTo(
      hub,
      360 + ((spoke + GAP_SPOKES) * 360) / (cards.length + GAP_SPOKES),
      scale,
      radius * 0.75,
    );
    Object.assign(element.style, { transform, zIndex: spoke + 1 });
    if (!isAnimated) continue;
    stop(element);
    // With no last frame, it ends wherever the wheel is by then.
    animate(element, [{ transform: transformTo(spots[card]), offset: 0 }], {
      delay: (cards.length - 1 - spoke) * GAP_MS,
      duration: SPIN_MS,
      easing: 'cubic-bezier(0.3, 0, 0.15, 1)',
      fill: 'backwards',
    });
  }
}
