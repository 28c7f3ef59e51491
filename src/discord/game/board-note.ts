import { formatMove } from '../../notation/line.ts';
import type { Hint } from '../../play/help/index.ts';
import type { Notice } from '../../render/scene.ts';
import type { Card } from '../../rules/card.ts';
import { hintPhrase, movePhrase } from '../../rules/describe.ts';
import { lastStep } from '../../rules/edit.ts';
import type { Step } from '../../rules/step.ts';
import { sentences, type Words } from '../../words/words.ts';
import { HINTED } from '../interactions/words.ts';
import { coachOffersBack } from './board-coach.ts';
import { type Board, isPicking } from './board-mode.ts';

const MOST_CARDS_NAMED = 4;

const named = (cards: readonly Card[]) => ({ count: cards.length, cards: cards.map((card) => ({ card })) });
const moveOf = ({ before, move }: Step) => movePhrase(before, move);

function wentHome(words: Words, cards: readonly Card[]): string | null {
  if (cards.length === 0) return null;
  return words.say(cards.length > MOST_CARDS_NAMED ? 'board.manyWentHome' : 'board.wentHome', named(cards));
}

function goingHome(words: Words, cards: readonly Card[]): string | null {
  if (cards.length === 0) return null;
  return words.say(cards.length > MOST_CARDS_NAMED ? 'board.manyGoingHome' : 'board.goingHome', named(cards));
}

function hintNote({ game, words }: Board, hint: Hint): string {
  if (hint.kind !== 'move') return words.say(hint.kind === 'lost' ? 'hint.lost' : 'hint.unknown');
  const { step } = hint;
  const reason = hintPhrase(step);
  const move = moveOf(step);
  const says = game.isForNovices
    ? words.say('hint.moveInWords', { move })
    : words.say('hint.move', { move, notation: formatMove(step.before, step.move) });
  return sentences(HINTED, says, reason && words.tell(reason));
}

/** What the board is waiting for, if it is in the middle of something. */
export function question(board: Board): string | null {
  const { mode, words } = board;
  const { warning } = board.game.actions.hint;
  switch (mode.name) {
    case 'hint':
      return hintNote(board, mode.hint);
    case 'consent':
      return sentences(words.say('hint.consent'), warning && words.tell(warning));
    case 'picks':
      return words.say('board.pickSource');
    case 'taps':
      return words.say('board.nextPressMoves');
    case 'destination':
      return words.say('board.pickDestination', { place: { place: mode.from } });
    case 'count':
      return words.say('board.pickCount', { place: { place: mode.to } });
    default:
      return null;
  }
}

/** What Undo, Redo or Restart has just done. */
function historyNote(board: Board): string | null {
  const { mode, game, words } = board;
  switch (mode.name) {
    case 'undone':
      if (mode.count > 1) return words.say('board.undidMany', { count: mode.count });
      return words.say('board.undid', { move: moveOf(game.steps[game.cursor]) });
    case 'redone': {
      if (mode.count > 1) return words.say('board.redidMany', { count: mode.count });
      const step = game.steps[game.cursor - 1];
      return sentences(words.say('board.redid', { move: moveOf(step) }), wentHome(words, step.autoPlayed));
    }
    case 'restarted':
      return words.say('board.restarted', { count: game.steps.length });
    case 'winnable again':
      return words.say('board.backAtWinnable');
    default:
      return null;
  }
}

/** The last move, and what went home after it. */
export function lastMoveNote({ game, words }: Board): string {
  const last = lastStep(game);
  return last ? sentences(words.say('sentence', { reason: moveOf(last) }), wentHome(words, last.autoPlayed)) : '';
}

/** One line on what has just happened, or on what the board is waiting for. */
export function boardNote(board: Board, leaving: readonly Card[]): string {
  const asked = question(board);
  if (asked) return asked;
  const { words } = board;
  const done = historyNote(board);
  const last = lastStep(board.game);
  if (board.game.state === 'dead end')
    return sentences(done, words.say(last && !coachOffersBack(board) ? 'board.deadEnd' : 'board.deadEndAtStart'));
  if (last) return done ?? lastMoveNote(board);
  return (
    sentences(done, goingHome(words, leaving)) ||
    words.say(isPicking(board) ? 'board.pressToPick' : 'board.pressToMove')
  );
}

function hintNotice(words: Words, hint: Hint): Notice {
  if (hint.kind === 'move')
    return { text: words.say('picture.notice.hint', { move: moveOf(hint.step) }), tone: 'good' };
  if (hint.kind === 'lost') return { text: words.say('picture.notice.cannotBeWon'), tone: 'bad' };
  return { text: words.say('picture.notice.noWinFound'), tone: 'warning' };
}

/** The heart of the note, for the picture: a phone scrolls the text out of sight. */
export function boardNotice(board: Board): Notice | undefined {
  const { game, mode, words } = board;
  const info = (text: string): Notice => ({ text, tone: 'info' });
  // The picture marks a dead end by itself, and that matters more than how it was reached.
  if (game.state === 'dead end' && mode.name !== 'consent') return undefined;
  switch (mode.name) {
    case 'hint':
      return hintNotice(words, mode.hint);
    case 'consent':
      return { text: words.say('picture.notice.hintCostsRank'), tone: 'warning' };
    case 'outdated':
      return { text: words.say('picture.notice.outdated'), tone: 'warning' };
    case 'winnable again':
      return { text: words.say('picture.notice.winnableAgain'), tone: 'good' };
    case 'undone':
      return info(words.say('picture.notice.undid', { count: mode.count }));
    case 'redone':
      return info(words.say('picture.notice.redid', { count: mode.count }));
    case 'restarted':
      return info(words.say('picture.notice.restarted'));
    case 'picks':
      return info(words.say('picture.notice.pickSource'));
    case 'destination':
      return info(words.say('picture.notice.pickDestination'));
    case 'count':
      return info(words.say('menu.howManyCards'));
    default:
      return undefined;
  }
}
