import type { Key, ValuesFor } from '../../rules/phrase.ts';
import { type GameActionBody, tagOf } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';
import { type Board, wordsOf } from './board-mode.ts';

type Extras = Omit<Button, 'label' | 'action'>;
type PlainLabel = { [Code in Key]: ValuesFor<Code> extends [] ? Code : never }[Extract<Key, `button.${string}`>];

/** A button that acts on the game as this board shows it. */
export function gameButton(board: Board, label: string, body: GameActionBody, extras: Extras = {}): Button {
  return { label, action: { ...body, game: tagOf(board.game) }, ...extras };
}

/** The same, with a label from the catalogue. */
export function button(board: Board, label: PlainLabel, body: GameActionBody, extras?: Extras): Button {
  return gameButton(board, wordsOf(board).say(label), body, extras);
}

export const typeButton = (board: Board) => button(board, 'button.type', { do: 'type' });
export const moreButton = (board: Board) => button(board, 'button.more', { do: 'show', mode: 'more' });
export const cancelButton = (board: Board) => button(board, 'button.cancel', { do: 'show', mode: 'usual' });
export const newButton = (board: Board) => button(board, 'button.new', { do: 'next' });
export const shareButton = (board: Board, extras?: Extras) => button(board, 'button.share', { do: 'share' }, extras);

export function restartButton(board: Board): Button {
  return button(board, 'button.restart', { do: 'restart' }, { disabled: board.game.cursor === 0 });
}

export function undoButton(board: Board): Button {
  const style = board.state === 'dead end' ? 'primary' : undefined;
  return button(board, 'button.undo', { do: 'undo' }, { disabled: board.game.cursor === 0, style });
}
