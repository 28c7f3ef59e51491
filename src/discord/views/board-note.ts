import { lastStep } from '../../play/game.ts';
import type { Hint } from '../../play/hints.ts';
import type { Card } from '../../rules/card.ts';
import { describeMove, moveReason } from '../../rules/describe.ts';
import { formatMove } from '../../rules/notation.ts';
import { placeName } from '../../rules/place.ts';
import { type Board, isPicking } from './board-mode.ts';
import { HINTED, listed } from './words.ts';

const MOST_CARDS_NAMED = 4;

function cardWords({ nameOf }: Board, cards: readonly Card[]): string {
  return cards.length > MOST_CARDS_NAMED ? `${cards.length} cards` : listed(cards.map((card) => nameOf(card)));
}

function hintNote({ nameOf }: Board, hint: Hint): string {
  if (hint.kind !== 'move') {
    return hint.kind === 'lost'
      ? '**This can no longer be won.**'
      : '**I could not tell** whether this can still be won.';
  }
  const { before, move } = hint.step;
  const reason = moveReason(hint.step, nameOf);
  return `${HINTED} **Hint:** ${describeMove(before, move, nameOf)} (\`${formatMove(before, move)}\`).${reason ? ` It ${reason}.` : ''}`;
}

function openingNote(board: Board, leaving: readonly Card[]): string {
  if (leaving.length > 0) {
    const verb = leaving.length === 1 ? 'goes home by itself' : 'go home by themselves';
    return `${cardWords(board, leaving)} ${verb} after the first move.`;
  }
  return `Press a column or cell to ${isPicking(board) ? 'pick up' : 'move'} its card.`;
}

/** One line on what has just happened, or on what the board is waiting for. */
export function boardNote(board: Board, leaving: readonly Card[]): string {
  const { mode } = board;
  switch (mode.name) {
    case 'hint':
      return hintNote(board, mode.hint);
    case 'consent':
      return '**Use a hint?** Every result of yours today from then on is marked, and ranks below wins without hints.';
    case 'picks':
      return 'Pick a column or cell to move from.';
    case 'taps':
      return 'The next press moves its card at once.';
    case 'destination':
      return `Picked ${placeName(mode.from)}. Where to?`;
    case 'count':
      return `How many cards to ${placeName(mode.to)}? **Pick** cancels.`;
    default: {
      const last = lastStep(board.game);
      if (board.state === 'dead end') return `**Dead end:** no legal move is left.${last ? ' Undo or Restart.' : ''}`;
      if (!last) return openingNote(board, leaving);
      const home = last.autoPlayed.length > 0 ? ` ${cardWords(board, last.autoPlayed)} went home.` : '';
      return `${describeMove(last.before, last.move, board.nameOf)}.${home}`;
    }
  }
}
