import { type Card, cardLabel } from './card.ts';
import { type Move, movedCards, resolveMove } from './move.ts';
import { HOME, isCell, isColumn } from './place.ts';
import { canGoHome, cardsAt, isWon, neededCards, type Position, sourcesOf, topCard } from './position.ts';
import { type CardNamer, coded, inEnglish } from './reason.ts';
import type { Reason } from './result.ts';
import { buildsOn } from './ruleset.ts';
import type { Step } from './step.ts';

/** `7♥ to column 5, on 8♠`, for any language. */
export function movePhrase(position: Position, move: Move): Reason {
  const card = { card: movedCards(position, move)[0] };
  if (move.to === HOME) return coded('rules.move.home', { card });
  const place = { place: move.to };
  if (isCell(move.to)) return coded('rules.move.toCell', { card, place });
  const top = topCard(position, move.to);
  const more = move.count - 1;
  if (top === null) {
    const values = { card, column: move.to };
    return more > 0
      ? coded('rules.move.runToEmptyColumn', { ...values, more })
      : coded('rules.move.toEmptyColumn', values);
  }
  const values = { card, place, parent: { card: top } };
  return more > 0 ? coded('rules.move.runToColumn', { ...values, more }) : coded('rules.move.toColumn', values);
}

export function describeMove(position: Position, move: Move, name: CardNamer = cardLabel): string {
  return inEnglish(movePhrase(position, move), name);
}

/** `hintPhrase` in English, to follow the move in a sentence: `frees the A♠`. */
export function moveReason(step: Step, name: CardNamer = cardLabel): string | null {
  const phrase = hintPhrase(step);
  return phrase && inEnglish(phrase, name).slice('It '.length, -1);
}

/** The best thing that a step plainly does, as a whole sentence: `It frees the A♠.` */
export function hintPhrase(step: Step): Reason | null {
  const { before, move, autoPlayed, after } = step;
  if (isWon(after)) return coded('rules.hint.wins');
  const sentHome = autoPlayed.length + (move.to === HOME ? 1 : 0);
  if (sentHome >= 3) return coded('rules.hint.sendsHome', { count: sentHome });
  const place = { place: move.from };
  if (isCell(move.from)) return isCell(move.to) ? null : coded('rules.hint.clearsCell', { place });

  const uncovered = cardsAt(before, move.from).at(-move.count - 1);
  if (uncovered === undefined) {
    const onlyChangedColumns = isColumn(move.to) && topCard(before, move.to) === null;
    return onlyChangedColumns ? null : coded('rules.hint.emptiesColumn', { place });
  }
  if (autoPlayed.includes(uncovered) || canGoHome(after, uncovered))
    return coded('rules.hint.frees', { card: { card: uncovered } });
  if (sentHome === 2) return coded('rules.hint.sendsHome', { count: sentHome });
  return buildingReason(step, uncovered) ?? diggingReason(step);
}

/** A card that could not move to a column before, and now can. */
function buildingReason({ before, move, cards, after }: Step, uncovered: Card): Reason | null {
  const card = { card: uncovered };
  const headOf = (from: Move['from'], to: Move['to']): Card | undefined => {
    const next = resolveMove(after, { from, to });
    return next.ok ? movedCards(after, next.value)[0] : undefined;
  };
  const others = sourcesOf(after).filter((source) => source !== move.from);
  for (const source of others) {
    const child = headOf(source, move.from);
    if (child !== undefined && !cards.includes(child))
      return coded('rules.hint.uncovers', { card, child: { card: child } });
  }
  for (const column of others.filter(isColumn)) {
    const parent = topCard(after, column);
    if (parent !== null && buildsOn(before.ruleset, uncovered, parent)) {
      return coded('rules.hint.letsMove', { card, parent: { card: parent } });
    }
  }
  return null;
}

/** The nearest card under the move that a foundation is waiting for. */
function diggingReason({ move, after }: Step): Reason | null {
  const needed = neededCards(after);
  const buried = cardsAt(after, move.from).findLast((card) => needed.includes(card));
  return buried === undefined ? null : coded('rules.hint.digs', { card: { card: buried } });
}
