import type { BoardScene } from '../../../render/scene.ts';
import { type Card, rankOf, suitOf } from '../../../rules/card.ts';
import { HOME } from '../../../rules/place.ts';
import type { Position } from '../../../rules/position.ts';
import { transformTo } from './elements.ts';
import { type Flight, GLIDE_MS } from './glide.ts';
import { type Layout, landingOf, type Spot } from './layout.ts';

const AUTO_PLAY_GAP_MS = 85;
const LONGEST_AUTO_PLAY_MS = 1300;
const FIRST_AUTO_PLAY_MS = 170;
const DEAL_GAP_MS = 7;

function autoPlayGap(cards: number): number {
  return Math.min(AUTO_PLAY_GAP_MS, LONGEST_AUTO_PLAY_MS / cards);
}

/** How long until the last of these cards is home. */
export function autoPlayMs(cards: number): number {
  return FIRST_AUTO_PLAY_MS + cards * autoPlayGap(cards) + GLIDE_MS;
}

/** Row by row, from a pack just below the table. */
export function dealing(layout: Layout, spot: Spot): Flight {
  const { size, card } = layout;
  const order = spot.depth * 8 + Math.round((spot.x / size.width) * 8);
  // A card first drawn between two pixels stays blurred.
  const pack = { x: Math.round((size.width - card.width) / 2), y: Math.round(size.height + card.height / 3) };
  return { from: transformTo(pack, (order % 8) * 8 - 32), wait: order * DEAL_GAP_MS, duration: 280 };
}

/** The player's cards go first, then those that go home by themselves, one by one. */
export function moving(layout: Layout, before: Position, { lastMove }: BoardScene, card: Card, spot: Spot): Flight {
  const turn = spot.place === HOME ? (lastMove?.wentHome.indexOf(card) ?? -1) : -1;
  if (!lastMove || turn < 0) return { order: spot.place === HOME ? rankOf(card) : spot.depth };
  const isPlayers = lastMove.cards.includes(card);
  if (isPlayers && lastMove.move.to === HOME) return { order: 0 };
  const via = isPlayers ? transformTo(landingOf(layout, before, lastMove.move.to, suitOf(card))) : undefined;
  const wait = FIRST_AUTO_PLAY_MS + turn * autoPlayGap(lastMove.wentHome.length);
  return { via, wait, duration: 280, order: 20 + turn };
}
