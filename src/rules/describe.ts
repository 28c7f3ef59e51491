import type { Card } from './card.ts';
import { type Move, movedCards, resolveMove } from './move.ts';
import { phrase } from './phrase.ts';
import { HOME, isCell, isColumn } from './place.ts';
import { canGoHome, cardsAt, isWon, neededCards, type Position, sourcesOf, topCard } from './position.ts';
import type { Phrase } from './result.ts';
import { buildsOn } from './ruleset.ts';
import type { Step } from './step.ts';

/** `7♥ to column 5, on 8♠`, for any language. */
export function movePhrase(position: Position, move: Move): Phrase {
  const card = { card: movedCards(position, move)[0] };
  if (move.to === HOME) return phrase('rules.move.home', { card });
  const place = { place: move.to };
  if (isCell(move.to)) return phrase('rules.move.toCell', { card, place });
  const top = topCard(position, move.to);
  const more = move.count - 1;
  if (top === null) {
    const values = { card, column: move.to };
    return more > 0
      ? phrase('rules.move.runToEmptyColumn', { ...values, more })
      : phrase('rules.move.toEmptyColumn', values);
  }
  const values = { card, place, parent: { card: top } };
  return more > 0 ? phrase('rules.move.runToColumn', { ...values, more }) : phrase('rules.move.toColumn', values);
}

/** The best thing that a step plainly does, as a whole sentence: `It frees the A♠.` */
export function hintPhrase(step: Step): Phrase | null {
  const { before, move, autoPlayed, after } = step;
  if (isWon(after)) return phrase('rules.hint.wins');
  const sentHome = autoPlayed.length + (move.to === HOME ? 1 : 0);
  if (sentHome >= 3) return phrase('rules.hint.sendsHome', { count: sentHome });
  const place = { place: move.from };
  if (isCell(move.from)) return isCell(move.to) ? null : phrase('rules.hint.clearsCell', { place });

  const uncovered = cardsAt(before, move.from).at(-move.count - 1);
  if (uncovered === undefined) {
    const onlyChangedColumns = isColumn(move.to) && topCard(before, move.to) === null;
    return onlyChangedColumns ? null : phrase('rules.hint.emptiesColumn', { place });
  }
  if (autoPlayed.includes(uncovered) || canGoHome(after, uncovered))
    return phrase('rules.hint.frees', { card: { card: uncovered } });
  if (sentHome === 2) return phrase('rules.hint.sendsHome', { count: sentHome });
  return buildingReason(step, uncovered) ?? diggingReason(step);
}

/** A card that could not move to a column before, and now can. */
function buildingReason({ before, move, cards, after }: Step, uncovered: Card): Phrase | null {
  const card = { card: uncovered };
  const headOf = (from: Move['from'], to: Move['to']): Card | undefined => {
    const next = resolveMove(after, { from, to });
    return next.ok ? movedCards(after, next.value)[0] : undefined;
  };
  const others = sourcesOf(after).filter((source) => source !== move.from);
  for (const source of others) {
    const child = headOf(source, move.from);
    if (child !== undefined && !cards.includes(child))
      return phrase('rules.hint.uncovers', { card, child: { card: child } });
  }
  for (const column of others.filter(isColumn)) {
    const parent = topCard(after, column);
    if (parent !== null && buildsOn(before.ruleset, uncovered, parent)) {
      return phrase('rules.hint.letsMove', { card, parent: { card: parent } });
    }
  }
  return null;
}

/** The nearest card under the move that a foundation is waiting for. */
function diggingReason({ move, after }: Step): Phrase | null {
  const needed = neededCards(after);
  const buried = cardsAt(after, move.from).findLast((card) => needed.includes(card));
  return buried === undefined ? null : phrase('rules.hint.digs', { card: { card: buried } });
}
