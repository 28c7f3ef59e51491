import type { Play } from '../../play/context.ts';
import { attemptDay, isAtStake, phaseOf } from '../../play/daily-phase.ts';
import { lastStep } from '../../play/game.ts';
import { canTakeBack } from '../../play/practice.ts';
import { counted } from '../../rules/counted.ts';
import { type Move, movedCards, movesFrom, sameMove } from '../../rules/move.ts';
import { CELLS, COLUMNS, HOME, isCell, type Place, type Source } from '../../rules/place.ts';
import { topCard } from '../../rules/position.ts';
import { tapMoves } from '../../rules/tap.ts';
import { type GameActionBody, tagOf } from '../actions.ts';
import type { Button, Menu, Row } from '../view.ts';
import { type Board, isPicking } from './board-mode.ts';

const OTHER_PLACES = 3;

type Extras = Omit<Button, 'label' | 'action'>;

function button(board: Board, label: string, body: GameActionBody, extras: Extras = {}): Button {
  return { label, action: { ...body, game: tagOf(board.game) }, ...extras };
}

function destinationButton(board: Board, label: string, from: Source, to: Place): Button {
  const legal = movesFrom(board.position, from).some((move) => move.to === to);
  const style = legal ? 'success' : to === from ? 'primary' : undefined;
  return button(board, label, { do: 'destination', from, to }, { disabled: !legal, style });
}

function placeButton(board: Board, place: Source): Button {
  const { position, mode } = board;
  const card = topCard(position, place);
  const label = card === null ? place : `${place} · ${board.nameOf(card)}`;
  if ('from' in mode) return destinationButton(board, label, mode.from, place);
  const picking = isPicking(board);
  const moves = picking ? movesFrom(position, place) : tapMoves(position, place);
  return button(board, label, { do: picking ? 'source' : 'tap', from: place }, { disabled: moves.length === 0 });
}

function historyRow(board: Board): Button[] {
  const { game, state } = board;
  const picking = state === 'playing' && isPicking(board);
  const pickLook = { disabled: state !== 'playing', style: picking ? 'primary' : undefined } as const;
  return [
    button(
      board,
      'Undo',
      { do: 'undo' },
      { disabled: game.cursor === 0, style: state === 'dead end' ? 'primary' : undefined },
    ),
    button(board, 'Redo', { do: 'redo' }, { disabled: game.cursor === game.steps.length }),
    button(board, 'Pick', { do: 'show', mode: picking ? 'taps' : 'picks' }, pickLook),
    button(board, 'Hint', { do: 'hint' }, { disabled: state === 'won' }),
  ];
}

function otherPlaces(board: Board): Button[] {
  const last = lastStep(board.game);
  if (!last) return [];
  const name = ({ to }: Move) => (to === HOME ? 'home' : isCell(to) ? 'cell' : to);
  return tapMoves(last.before, last.move.from)
    .filter((move) => !sameMove(move, last.move))
    .slice(0, OTHER_PLACES)
    .map((move) => button(board, `→ ${name(move)}`, { do: 'swap', ...move }));
}

function countMenu(board: Board, from: Source, to: Place): Menu {
  const { position, nameOf } = board;
  const moves = movesFrom(position, from).filter((move) => move.to === to);
  return {
    placeholder: 'How many cards?',
    action: { do: 'count', from, to, game: tagOf(board.game) },
    options: moves.map((move) => ({
      label: counted(move.count, 'card'),
      value: String(move.count),
      description: `Starting with ${nameOf(movedCards(position, move)[0])}`,
    })),
  };
}

function winRow(play: Play, board: Board): Button[] {
  const day = attemptDay(board.game);
  const share = button(board, 'Share', { do: 'share' });
  if (day === null) {
    return [
      button(board, 'Next deal', { do: 'next' }, { style: 'primary' }),
      share,
      button(board, 'Review', { do: 'review' }),
      button(board, 'Replay', { do: 'replay', whose: 'mine' }),
    ];
  }
  return [
    button(board, 'Try shorter', { do: 'restart' }, { disabled: phaseOf(play, day) !== 'open' }),
    { ...share, style: 'primary' },
    { label: 'Standings', action: { do: 'standings', span: 'day', day } },
  ];
}

function restartButton(board: Board): Button {
  return button(board, 'Restart', { do: 'restart' }, { disabled: board.game.cursor === 0 });
}

function takeBackButtons(play: Play, board: Board): Button[] {
  return canTakeBack(play, board.game) ? [button(board, 'Take back', { do: 'takeBack' })] : [];
}

function deadEndRow(play: Play, board: Board): Button[] {
  const { game } = board;
  const day = attemptDay(game);
  const secret = day !== null && isAtStake(play, game.playerId, day);
  const review = button(board, 'Review', { do: 'review' }, { disabled: game.cursor === 0 });
  // An import can be a dead end from the start, and then this row is the only way back to the game that it replaced.
  const takeBack = game.cursor === 0 ? takeBackButtons(play, board) : [];
  return [restartButton(board), ...(secret ? [] : [review]), button(board, 'New', { do: 'next' }), ...takeBack];
}

function moreRow(play: Play, board: Board): Button[] {
  const { kind, best } = board.game;
  // A daily win stays shareable while its player tries for a shorter line.
  const share = kind === 'daily' && best ? [button(board, 'Share', { do: 'share' })] : [];
  const help: Button = { label: 'Help', action: { do: 'help' } };
  return [restartButton(board), button(board, 'New', { do: 'next' }), ...takeBackButtons(play, board), ...share, help];
}

function fifthRow(play: Play, board: Board): Row {
  const { mode, state } = board;
  const type = button(board, 'Type', { do: 'type' });
  const more = button(board, 'More', { do: 'show', mode: 'more' });
  const cancel = button(board, 'Cancel', { do: 'show', mode: 'usual' });
  if (state === 'won') return winRow(play, board);
  switch (mode.name) {
    case 'hint': {
      const { hint } = mode;
      const primary = { style: 'primary' } as const;
      if (hint.kind === 'move')
        return [button(board, 'Play hint', { do: 'move', ...hint.step.move }, primary), type, more];
      return [button(board, 'Back to winnable', { do: 'back' }, { ...primary, disabled: !hint.canGoBack }), type, more];
    }
    case 'consent':
      return [button(board, 'Use a hint', { do: 'consent' }, { style: 'danger' }), cancel];
    case 'destination':
      return [destinationButton(board, 'Home', mode.from, HOME), cancel];
    case 'count':
      return countMenu(board, mode.from, mode.to);
    case 'more':
      return [...moreRow(play, board), cancel];
    default: {
      if (state === 'dead end') return deadEndRow(play, board);
      const swaps = mode.name === 'tapped' ? otherPlaces(board) : [];
      return [...(swaps.length > 0 ? swaps : [type]), more];
    }
  }
}

/** Always five rows, with the first four in fixed places, so that a thumb finds them without looking. */
export function boardRows(play: Play, board: Board): Row[] {
  const places = [CELLS, COLUMNS.slice(0, 4), COLUMNS.slice(4)];
  return [
    ...places.map((row) => row.map((place) => placeButton(board, place))),
    historyRow(board),
    fifthRow(play, board),
  ];
}
