import { computed, signal } from '@preact/signals';
import { lastStep, positionOf } from '../../../rules/edit.ts';
import { applyWithoutAutoPlay } from '../../../rules/step.ts';
import { amendable, connection, onChange, shownGame } from '../core/state.ts';
import { gameFrom } from './game.ts';

// Unsent moves can be thrown away with the browser's storage, so those that decide a rating must teach the player nothing.

/** For this long a quick player may play on from a move that the server has yet to judge. */
const PATIENCE_MS = 1000;

/** While a rating hangs on unsent moves, all that is shown of them: the first, with no card going home by itself. `made` is the latest in full. */
export const unjudged = computed(() => {
  const game = shownGame.value;
  if (!game?.saved.puzzle?.isAtStake || game.unsent.length === 0) return null;
  const [edit] = game.unsent;
  const first = gameFrom(game.saved, [edit]);
  const last = lastStep(first);
  const step = last && 'move' in edit ? applyWithoutAutoPlay(last.before, last.move) : last;
  return { step, position: step?.after ?? positionOf(first), made: 'move' in edit && lastStep(game) };
});

export const awaitsVerdict = computed(() => unjudged.value !== null);

const isOverdue = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

const isOnItsWay = computed(() => awaitsVerdict.value && !amendable.value);

onChange(isOnItsWay, (isAwaited) => {
  clearTimeout(timer);
  isOverdue.value = false;
  if (!isAwaited) return;
  timer = setTimeout(() => {
    isOverdue.value = true;
  }, PATIENCE_MS);
});

/** Until the verdict comes, the game takes no move and none can be taken back. */
export const isHeld = computed(() => awaitsVerdict.value && (connection.value !== 'up' || isOverdue.value));
