import { sheet } from './core/sheet.tsx';
import { picked, problem, shownGame, shownHint, shownReview, whyClosed } from './core/state.ts';
import { move, playText, redo, undo } from './game/moves.ts';
import { dropTypedMove, endTypedMove, typeNotation } from './game/typing.ts';
import { askForHint, lateHint } from './help/hint.tsx';
import { stepOutOfReview, stepReview } from './help/review.tsx';
import { countdownTo } from './race/races.ts';
import { showNewGames } from './sheets.tsx';
import { followFocus, isFocusStale, notePlayByKey } from './stale-focus.ts';

/** By the key's position where the layout gives it something else, as Russian and French ones do. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1 || /[a-z\d?]/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}

function hintOrPlayIt(): void {
  if (shownHint.value?.kind === 'move') move(shownHint.value.move);
  else void askForHint();
}

function dismiss(): void {
  for (const each of [picked, shownHint, lateHint, problem]) each.value = null;
}

const SHORTCUTS: Record<string, () => void> = {
  u: undo,
  z: undo,
  r: redo,
  y: redo,
  '?': hintOrPlayIt,
  n: showNewGames,
  escape: dismiss,
  backspace: dismiss,
};

const REVIEW_SHORTCUTS: Record<string, () => void> = {
  arrowleft: () => stepReview(-1),
  arrowright: () => stepReview(1),
  u: undo,
  z: undo,
  escape: () => (picked.value ? dismiss() : stepOutOfReview()),
  backspace: dismiss,
};

function actionFor(event: KeyboardEvent, key: string): (() => void) | undefined {
  if (shownReview.value) {
    const isChord = event.ctrlKey || event.metaKey;
    return isChord ? { z: undo }[key] : REVIEW_SHORTCUTS[key];
  }
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  return SHORTCUTS[key];
}

function isPlaying(): boolean {
  return shownGame.value !== null && !sheet.value && !whyClosed.value && countdownTo.value === null;
}

/** A key that is held down presses only a button that steps back or on, and pastes only once. */
function barRepeat(event: KeyboardEvent, key: string): void {
  const { target } = event;
  const presses = key === 'enter' || (key === ' ' && target instanceof HTMLButtonElement);
  const repeats = target instanceof HTMLElement && 'repeats' in target.dataset;
  if ((presses && !repeats) || (isPlaying() && ['v', 'insert'].includes(key))) event.preventDefault();
}

/** Returns whether the key was the game's. */
function takeKey(event: KeyboardEvent, key: string): boolean {
  const action = actionFor(event, key);
  if (action) {
    dropTypedMove();
    if (!event.repeat || action === undo || action === redo || key.startsWith('arrow')) action();
    return true;
  }
  const isSeparator = [' ', ',', ';', 'enter'].includes(key) && isFocusStale();
  if (shownReview.value?.replay || event.ctrlKey || event.metaKey) return isSeparator;
  const isNotation = /^[a-z\d]$/.test(key);
  if (isSeparator && !event.repeat) endTypedMove(key);
  if (isNotation && !event.repeat) typeNotation(key, event.timeStamp);
  return isSeparator || isNotation;
}

export function listenToKeyboard(): void {
  followFocus();
  addEventListener('keydown', (event) => {
    const key = keyOf(event);
    if (event.repeat) barRepeat(event, key);
    const focused = document.activeElement;
    if (!isPlaying() || event.altKey || !takeKey(event, key)) return;
    event.preventDefault();
    notePlayByKey(focused, key.length === 1);
  });
  addEventListener('paste', ({ clipboardData }) => {
    if (!isPlaying() || !clipboardData) return;
    dropTypedMove();
    notePlayByKey(document.activeElement, true);
    playText(clipboardData.getData('text'));
  });
}
