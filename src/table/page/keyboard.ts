import { isPlace } from '../../rules/place.ts';
import { runLength } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { sheet } from './core/sheet.tsx';
import { latestStep, picked, problem, shownGame, shownHint, shownReview, whyClosed } from './core/state.ts';
import { choose, countsAsked, move, neverGuesses, playText, redo, swap, undo } from './game/moves.ts';
import { askForHint, lateHint } from './help/hint.tsx';
import { closeReview, showReviewAt } from './help/review.tsx';
import { countdownTo } from './race/races.ts';
import { showNewGames } from './sheets.tsx';

/** The move just typed, which `v` and a count may still amend. `digits` is null before the `v`. */
let typed: { step: Step; digits: string | null } | null = null;
/** The last key was one of ours. */
let isTyping = false;
let lastKey = '';

/** By the key's position where the layout gives it something else, as Russian and French ones do. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1 || /[a-z\d?]/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}

/** Returns whether the key was part of a count. The longest run has already moved, and the count amends that. */
function typeCount(key: string): boolean {
  if (!typed || typed.step !== latestStep.value) return false;
  const { step, digits } = typed;
  if (digits === null ? key !== 'v' : !(digits === '' ? /^[1-9]$/ : /^[0-3]$/).test(key)) return false;
  const count = digits === null ? '' : digits + key;
  if (count) swap({ ...step.move, count: Number(count) });
  const mayGoOn = count === '' || (count === '1' && runLength(step.before, step.move.from) >= 10);
  typed = mayGoOn ? { step: latestStep.value ?? step, digits: count } : null;
  return true;
}

/** Where a tap never guesses, `26` waits for its count. Any other key settles for the longest run, as notation does. */
function answerCount(key: string): boolean {
  const asked = countsAsked();
  if (!asked) return false;
  if (key === 'v') return true;
  const isCount = lastKey === 'v' && /^[1-9]$/.test(key);
  if (isCount || isPlace(key)) move({ from: asked[0].from, to: asked[0].to, count: isCount ? Number(key) : undefined });
  return isCount;
}

function typeNotation(key: string): boolean {
  const isCount = answerCount(key) || typeCount(key);
  lastKey = key;
  if (isCount) return true;
  typed = null;
  if (!isPlace(key)) return false;
  const before = latestStep.value;
  choose(key);
  const step = latestStep.value;
  if (step && step !== before && !neverGuesses()) typed = { step, digits: null };
  return true;
}

function endTypedMove(key: string): void {
  const [asked] = countsAsked() ?? [];
  if (asked) move({ from: asked.from, to: asked.to });
  else if (key === 'enter' && picked.value) choose(picked.value.from);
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
};

function actionFor(event: KeyboardEvent, key: string): (() => void) | undefined {
  const review = shownReview.value;
  if (review) {
    const step = (by: number) => () => showReviewAt(review.at + by);
    return { arrowleft: step(-1), arrowright: step(1), escape: closeReview }[key];
  }
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  // A space or Enter between typed moves must not press whichever button has the focus.
  if (isTyping && [' ', ',', 'enter'].includes(key)) return () => endTypedMove(key);
  return SHORTCUTS[key];
}

export function listenToKeyboard(): void {
  const isPlaying = () => shownGame.value !== null && !sheet.value && !whyClosed.value && countdownTo.value === null;
  addEventListener('keydown', (event) => {
    if (!isPlaying() || event.altKey || event.key === 'Shift') return;
    const key = keyOf(event);
    const action = actionFor(event, key);
    action?.();
    const mayBeNotation = !shownReview.value && !event.ctrlKey && !event.metaKey && !event.repeat;
    const isOurs = action !== undefined || (mayBeNotation && typeNotation(key));
    isTyping = isOurs && key !== 'enter' && key !== 'escape';
    if (isOurs) event.preventDefault();
  });
  addEventListener('paste', ({ clipboardData }) => {
    if (isPlaying() && clipboardData) playText(clipboardData.getData('text'));
  });
}
