import { cardLabel } from '../../notation/card.ts';
import { tapMeanings } from '../../play/game/index.ts';
import type { Hint } from '../../play/help/index.ts';
import { lastStep } from '../../rules/edit.ts';
import { legalMoves, type Move, movedCards, movesFrom, sameMove } from '../../rules/move.ts';
import { CELLS, COLUMNS, HOME, isCell, type Place, type Source } from '../../rules/place.ts';
import { topCard } from '../../rules/position.ts';
import { tapMoves } from '../../rules/tap.ts';
import { coachOffer } from '../coach/buttons.ts';
import { tagOf } from '../interactions/actions.ts';
import type { Button, Menu, Row } from '../interactions/view.ts';
import { learnButton } from '../learn/buttons.ts';
import { button, cancelButton, gameButton, moreButton, offerState, typeButton, undoButton } from './board-buttons.ts';
import { backButton, coachOffersBack } from './board-coach.ts';
import { type Board, isPicking } from './board-mode.ts';

const OTHER_PLACES = 3;
const PLACE_ROWS = [CELLS, COLUMNS.slice(0, 4), COLUMNS.slice(4)];

function destinationButton(board: Board, label: string, from: Source, to: Place): Button {
  const legal = movesFrom(board.position, from).some((move) => move.to === to);
  const style = legal ? 'success' : to === from ? 'primary' : undefined;
  return gameButton(board, label, { do: 'destination', from, to }, { disabled: !legal, style });
}

function placeButton(board: Board, place: Source): Button {
  const { position, mode, preferences, words } = board;
  const card = topCard(position, place);
  const label = card === null ? place : `${place} · ${preferences.textBoard ? words.tell({ card }) : cardLabel(card)}`;
  if ('from' in mode) return destinationButton(board, label, mode.from, place);
  const moves = isPicking(board) ? movesFrom(position, place) : tapMeanings(board.game, position, place);
  const picking = isPicking(board) || moves.length > 1;
  return gameButton(board, label, { do: picking ? 'source' : 'tap', from: place }, { disabled: moves.length === 0 });
}

/** In the middle of a move it only cancels that move, and leaves what a press does to the player's setting. */
function pickButton(board: Board): Button {
  const disabled = legalMoves(board.position).length === 0;
  const picking = !disabled && isPicking(board);
  const mode = 'from' in board.mode ? 'usual' : picking ? 'taps' : 'picks';
  return button(board, 'button.pick', { do: 'show', mode }, { disabled, style: picking ? 'primary' : undefined });
}

function historyRow(board: Board): Button[] {
  return [
    undoButton(board),
    button(board, 'button.redo', { do: 'redo' }, offerState(board.game.actions.redo)),
    pickButton(board),
    button(board, 'button.hint', { do: 'hint' }, { ...offerState(board.game.actions.hint), asksFirst: true }),
  ];
}

function otherPlaces(board: Board): Button[] {
  const last = lastStep(board.game);
  if (!last) return [];
  const { words } = board;
  const label = ({ to }: Move) =>
    to === HOME ? words.say('button.toHome') : isCell(to) ? words.say('button.toCell') : `→ ${to}`;
  return tapMoves(last.before, last.move.from)
    .filter((move) => !sameMove(move, last.move))
    .slice(0, OTHER_PLACES)
    .map((move) => gameButton(board, label(move), { do: 'swap', ...move }));
}

function countMenu(board: Board, from: Source, to: Place): Menu {
  const { position, words } = board;
  const moves = movesFrom(position, from).filter((move) => move.to === to);
  return {
    placeholder: words.say('menu.howManyCards'),
    action: { do: 'count', from, to, game: tagOf(board.game) },
    options: moves.map((move) => ({
      label: words.say('count.cards', { count: move.count }),
      value: String(move.count),
      description: words.say('menu.startingWith', { card: { card: movedCards(position, move)[0] } }),
    })),
  };
}

function followHintButton(board: Board, hint: Hint): Button {
  if (hint.kind === 'move')
    return button(board, 'button.playHint', { do: 'move', ...hint.step.move }, { style: 'primary' });
  return { ...backButton(board), disabled: !hint.canGoBack };
}

function hintRow(board: Board, hint: Hint): Button[] {
  const offer = hint.kind === 'lost' ? coachOffer(board.game, board.words) : null;
  return [followHintButton(board, hint), offer?.button ?? typeButton(board), moreButton(board)];
}

/** Back to winnable replaces Restart. As a fourth button it would wrap on a phone, and shift New under a second tap. */
function deadEndRow(board: Board): Button[] {
  const row = board.kind.deadEndRow(board);
  if (coachOffersBack(board)) return row.map((one) => (one.action.do === 'restart' ? backButton(board) : one));
  // At the start the row may be full, and the coach could have prevented nothing.
  const offer = board.game.cursor > 0 && coachOffer(board.game, board.words);
  return offer ? [...row, offer.button] : row;
}

function playingRow(board: Board): Button[] {
  const swaps = board.mode.name === 'tapped' && !board.game.neverGuesses ? otherPlaces(board) : [];
  if (offersLessons(board))
    return [typeButton(board), moreButton(board), { ...learnButton(board.words), style: 'success' }];
  // It comes last, so that a late verdict leaves the start of the row as it was.
  if (coachOffersBack(board)) return [swaps[0] ?? typeButton(board), moreButton(board), backButton(board)];
  // A phone fits four buttons in a row. More has Type too.
  return [...swaps, ...(swaps.length < OTHER_PLACES ? [typeButton(board)] : []), moreButton(board)];
}

/** A newcomer's first board does so until they press anything. */
export function offersLessons({ game, mode }: Board): boolean {
  return game.actions.learn !== undefined && game.state === 'playing' && mode.name === 'usual';
}

function fifthRow(board: Board): Row {
  const { mode } = board;
  switch (mode.name) {
    case 'hint':
      return hintRow(board, mode.hint);
    case 'consent':
      return [button(board, 'button.useHint', { do: 'consent' }, { style: 'danger' }), cancelButton(board)];
    case 'destination':
      return [destinationButton(board, board.words.say('button.home'), mode.from, HOME), cancelButton(board)];
    case 'count':
      return countMenu(board, mode.from, mode.to);
    case 'more':
      return [typeButton(board), cancelButton(board)];
    default:
      return board.game.state === 'dead end' ? deadEndRow(board) : playingRow(board);
  }
}

/** An open game always has five rows, so that a thumb finds them without looking. */
export function boardRows(board: Board): Row[] {
  const more = board.mode.name === 'more' && board.kind.moreRows(board);
  const final = board.kind.finalRows(board);
  if (final) return more ? [...more, [cancelButton(board)]] : final;
  return [
    ...(more || PLACE_ROWS.map((row) => row.map((place) => placeButton(board, place)))),
    historyRow(board),
    fifthRow(board),
  ];
}
