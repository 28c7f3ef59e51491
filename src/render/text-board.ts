import { cardName, KING } from '../rules/card.ts';
import { counted } from '../rules/counted.ts';
import { placeName } from '../rules/place.ts';
import { cardsAt, emptyColumns, moveCapacity, sourcesOf } from '../rules/position.ts';
import { describeCells, describeColumns, describeHome, listCards } from './alt-text.ts';
import type { BoardScene } from './scene.ts';

/** Where each needed card lies, which a listener could otherwise learn only by hearing every column again. */
function describeNeeded({ position, needed }: BoardScene): string[] {
  return needed.flatMap((card) =>
    sourcesOf(position).flatMap((source) => {
      const cards = cardsAt(position, source);
      if (!cards.includes(card)) return [];
      const above = cards.length - 1 - cards.indexOf(card);
      return `${cardName(card)} in ${placeName(source)}, ${above === 0 ? 'free' : `under ${counted(above, 'card')}`}`;
    }),
  );
}

/** A board to play by ear: one line a place, so that a screen reader can step through them. */
export function textBoard(scene: BoardScene): string {
  const { position, leaving } = scene;
  const needed = describeNeeded(scene);
  return [
    describeCells(position),
    describeHome(position),
    'Each column ends with its free card.',
    ...describeColumns(position),
    ...(needed.length > 0 ? [`Next for home: ${needed.join('; ')}.`] : []),
    ...(leaving.length > 0 ? [`Going home after your first move: ${describeLeaving(scene)}.`] : []),
    `${describeCapacity(scene)}.`,
  ].join('\n');
}

/** An imported board may have dozens of cards about to leave, and the message has no room to name them twice. */
function describeLeaving({ leaving }: BoardScene): string {
  return leaving.length > 4 ? `${leaving.length} cards` : listCards(leaving);
}

/** No run is longer than a suit, however much room there is. */
export function describeCapacity({ capacity, position }: BoardScene): string {
  const most = Math.min(capacity, KING);
  const intoEmpty = moveCapacity(position, true);
  if (emptyColumns(position) > 0 && intoEmpty < most) return `Move ${most} at once, ${intoEmpty} to an empty column`;
  return most === 1 ? 'Move 1 card at a time' : `Move up to ${most} cards at once`;
}
