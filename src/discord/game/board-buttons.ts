import type { Offer } from '../../play/game/index.ts';
import type { Key, ValuesFor } from '../../rules/phrase.ts';
import { isStandard } from '../../rules/ruleset.ts';
import { type Action, type OnGame, tagOf } from '../interactions/actions.ts';
import type { Button } from '../interactions/view.ts';
import { learnButton } from '../learn/buttons.ts';
import { tableButtons } from '../player/table.ts';
import { practiceButton } from '../practice/buttons.ts';
import type { Board } from './board-mode.ts';

type WithoutGame<Each> = Each extends OnGame ? Omit<Each, 'game'> : never;
/** An action on a game, before the game is named. */
export type GameActionBody = WithoutGame<Action>;

type Extras = Omit<Button, 'label' | 'action'>;
type PlainLabel = { [Code in Key]: ValuesFor<Code> extends [] ? Code : never }[Extract<Key, `button.${string}`>];

/** A button that acts on the game as this board shows it. */
export function gameButton(board: Board, label: string, body: GameActionBody, extras: Extras = {}): Button {
  return { label, action: { ...body, game: tagOf(board.game) }, ...extras };
}

/** The same, with a label from the catalogue. */
export function button(board: Board, label: PlainLabel, body: GameActionBody, extras?: Extras): Button {
  return gameButton(board, board.words.say(label), body, extras);
}

export const typeButton = (board: Board) => button(board, 'button.type', { do: 'type' });
export const moreButton = (board: Board) => button(board, 'button.more', { do: 'show', mode: 'more' });
export const cancelButton = (board: Board) => button(board, 'button.cancel', { do: 'show', mode: 'usual' });

/** For something that the game's view may offer. With no offer there is no button. */
export function offered(offer: Offer | undefined, made: Button): Button[] {
  return offer ? [{ ...made, ...offerState(offer) }] : [];
}

export function offerState({ isReady, whyNot }: Offer): Extras {
  return { disabled: !isReady, whyNot };
}

/** None without a win. */
export function shareButtons(board: Board, extras?: Extras): Button[] {
  const { share } = board.game.actions;
  return share.isReady || share.whyNot ? offered(share, button(board, 'button.share', { do: 'share' }, extras)) : [];
}

export function reviewButton({ game, words }: Pick<Board, 'game' | 'words'>): Button {
  const action: Action = { do: 'review', game: tagOf(game, game.lineKey) };
  return { label: words.say('button.review'), action, ...offerState(game.actions.review) };
}

export function replayButton({ game, words }: Pick<Board, 'game' | 'words'>): Button {
  const action: Action = { do: 'replay', whose: 'mine', game: tagOf(game, game.lineKey) };
  return { label: words.say('button.replay'), action, ...offerState(game.actions.replay) };
}

export function restartButton(board: Board): Button {
  return button(board, 'button.restart', { do: 'restart' }, offerState(board.game.actions.restart));
}

export function undoButton(board: Board): Button {
  const { state, actions } = board.game;
  const style = state === 'dead end' ? 'primary' : undefined;
  return button(board, 'button.undo', { do: 'undo' }, { ...offerState(actions.undo), style });
}

/** The last row under More. */
export function helpRow(board: Board): Button[] {
  const { game, position, words } = board;
  const { ruleset } = position;
  const help: Button = {
    label: words.say('button.help'),
    action: { do: 'help', ...(isStandard(ruleset) ? undefined : ruleset) },
  };
  return [help, ...(game.lesson ? [] : [learnButton(words)]), ...tableButtons(board, game.slot, words)];
}

export const studyButtons = (board: Board) => [reviewButton(board), replayButton(board)];

/** Null until it is won. This board may still be on show when its contest ends, and then More has the review. */
export function contestWinRows(board: Board, toResult: readonly Button[]): Button[][] | null {
  if (board.game.state !== 'won') return null;
  return [
    [...studyButtons(board), moreButton(board)],
    [...toResult, practiceButton(board.words)],
  ];
}
