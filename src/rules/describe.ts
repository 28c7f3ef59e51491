import { type Card, cardLabel } from './card.ts';
import { type Move, movedCards, resolveMove } from './move.ts';
import { HOME, isCell, isColumn, placeName } from './place.ts';
import { canGoHome, cardsAt, isWon, neededCards, type Position, sourcesOf, topCard } from './position.ts';
import { buildsOn } from './ruleset.ts';
import type { Step } from './step.ts';

type CardNamer = (card: Card) => string;

/** `7♥ to column 5, on 8♠`. */
export function describeMove(position: Position, move: Move, name: CardNamer = cardLabel): string {
  const head = name(movedCards(position, move)[0]);
  const what = move.count === 1 ? head : `${head} and ${move.count - 1} more`;
  if (move.to === HOME) return `${what} home`;
  const where = placeName(move.to);
  if (isCell(move.to)) return `${what} to ${where}`;
  const parent = topCard(position, move.to);
  return parent === null ? `${what} to empty ${where}` : `${what} to ${where}, on ${name(parent)}`;
}

/** The best thing that a step plainly does, to follow the move in a sentence: `frees the A♠`. */
export function moveReason(step: Step, name: CardNamer = cardLabel): string | null {
  const { before, move, autoPlayed, after } = step;
  if (isWon(after)) return 'wins the game';
  const sentHome = autoPlayed.length + (move.to === HOME ? 1 : 0);
  if (sentHome >= 3) return `sends ${sentHome} cards home`;
  if (isCell(move.from)) return isCell(move.to) ? null : `clears ${placeName(move.from)}`;

  const uncovered = cardsAt(before, move.from).at(-move.count - 1);
  if (uncovered === undefined) {
    const onlyChangedColumns = isColumn(move.to) && topCard(before, move.to) === null;
    return onlyChangedColumns ? null : `empties ${placeName(move.from)}`;
  }
  if (autoPlayed.includes(uncovered) || canGoHome(after, uncovered)) return `frees the ${name(uncovered)}`;
  if (sentHome === 2) return 'sends 2 cards home';
  return buildingReason(step, uncovered, name) ?? diggingReason(step, name);
}

/** A card that could not move to a column before, and now can. */
function buildingReason({ before, move, cards, after }: Step, uncovered: Card, name: CardNamer): string | null {
  const headOf = (from: Move['from'], to: Move['to']): Card | undefined => {
    const next = resolveMove(after, { from, to });
    return next.ok ? movedCards(after, next.value)[0] : undefined;
  };
  const others = sourcesOf(after).filter((source) => source !== move.from);
  for (const source of others) {
    const child = headOf(source, move.from);
    if (child !== undefined && !cards.includes(child)) return `uncovers the ${name(uncovered)} for the ${name(child)}`;
  }
  for (const column of others.filter(isColumn)) {
    const parent = topCard(after, column);
    if (parent !== null && buildsOn(before.ruleset, uncovered, parent)) {
      return `lets the ${name(uncovered)} move to the ${name(parent)}`;
    }
  }
  return null;
}

/** The nearest card under the move that a foundation is waiting for. */
function diggingReason({ move, after }: Step, name: CardNamer): string | null {
  const needed = neededCards(after);
  const buried = cardsAt(after, move.from).findLast((card) => needed.includes(card));
  return buried === undefined ? null : `digs toward the ${name(buried)}`;
}
