import { isPlace } from '../../rules/place.ts';
import { runLength } from '../../rules/position.ts';
import type { Step } from '../../rules/step.ts';
import { openDialog, state, update } from './core/state.ts';
import { choose, countsAsked, latestStep, move, playText, redo, swap, undo } from './game/moves.ts';
import { hint, showReviewAt } from './help/hint.tsx';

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
  if (!typed || typed.step !== latestStep()) return false;
  const { step, digits } = typed;
  if (digits === null ? key !== 'v' : !(digits === '' ? /^[1-9]$/ : /^[0-3]$/).test(key)) return false;
  const count = digits === null ? '' : digits + key;
  if (count) swap({ ...step.move, count: Number(count) });
  const mayGoOn = count === '' || (count === '1' && runLength(step.before, step.move.from) >= 10);
  typed = mayGoOn ? { step: latestStep() ?? step, digits: count } : null;
  return true;
}

/** A puzzle judges at once, so there `26` waits for its count. Any other key settles for the longest run, as notation does. */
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
  const before = latestStep();
  choose(key);
  const step = latestStep();
  if (step && step !== before && !state.game?.saved.neverGuesses) typed = { step, digits: null };
  return true;
}

function endTypedMove(key: string): void {
  const [asked] = countsAsked() ?? [];
  if (asked) move({ from: asked.from, to: asked.to });
  else if (key === 'enter' && state.picked) choose(state.picked);
}

function hintOrPlayIt(): void {
  if (state.hint?.kind === 'move') move(state.hint.move);
  else void hint();
}

const SHORTCUTS: Record<string, () => void> = {
  u: undo,
  z: undo,
  r: redo,
  y: redo,
  '?': hintOrPlayIt,
  n: () => openDialog('new'),
  escape: () => update({ picked: null, hint: null, lateHint: null, problem: null }),
};

function actionFor(event: KeyboardEvent, key: string): (() => void) | undefined {
  const { review } = state;
  if (review) {
    const step = (by: number) => () => showReviewAt(review.at + by);
    return { arrowleft: step(-1), arrowright: step(1), escape: () => update({ review: null }) }[key];
  }
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
  // A space or Enter between typed moves must not press whichever button has the focus.
  if (isTyping && [' ', ',', 'enter'].includes(key)) return () => endTypedMove(key);
  return SHORTCUTS[key];
}

export function listenToKeyboard(): void {
  const isPlaying = () => state.game !== null && !state.dialog && !state.shut && state.countdownTo === null;
  addEventListener('keydown', (event) => {
    if (!isPlaying() || event.altKey || event.key === 'Shift') return;
    const key = keyOf(event);
    const action = actionFor(event, key);
    action?.();
    const mayBeNotation = !state.review && !event.ctrlKey && !event.metaKey && !event.repeat;
    const isOurs = action !== undefined || (mayBeNotation && typeNotation(key));
    isTyping = isOurs && key !== 'enter' && key !== 'escape';
    if (isOurs) event.preventDefault();
  });
  addEventListener('paste', ({ clipboardData }) => {
    if (isPlaying() && clipboardData) playText(clipboardData.getData('text'));
  });
}
