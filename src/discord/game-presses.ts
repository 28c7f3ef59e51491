import { liveGame, openGame } from '../play/access.ts';
import { retryFrom } from '../play/coach.ts';
import { type Game, type GameRef, lastStep, positionOf } from '../play/game.ts';
import { backToWinnable } from '../play/hints.ts';
import { makeMove, redo, restart, swapLastMove, tap, undo } from '../play/history.ts';
import { nextGame, takeBack } from '../play/practice.ts';
import { Outdated } from '../play/refusal.ts';
import { movesFrom } from '../rules/move.ts';
import type { Place, Source } from '../rules/place.ts';
import type { GameActionBody } from './actions.ts';
import { openMovesBox, submitMoves } from './boxes.ts';
import type { Call } from './call.ts';
import { showBoard, showHint, showReplay, showReview, showStarted } from './flows.ts';
import { shareWin } from './share.ts';
import type { Mode } from './views/board-mode.ts';

function showMode(call: Call, ref: GameRef, mode: Mode): Promise<unknown> {
  return showBoard(call, openGame(call.play, call.actor, liveGame(call.play, call.actor, ref)), mode);
}

/** Moves are most of all presses, so those that arrive together are committed together. */
async function showMoved(call: Call, move: () => Game, mode?: Mode): Promise<unknown> {
  return showBoard(call, await call.play.inGroup(move), mode);
}

/** The second half of a double press gets the same board as the first, so the other places stay on offer. */
function tapOnce({ play, actor }: Call, ref: GameRef, from: Source): Game {
  try {
    return tap(play, actor, ref, from);
  } catch (error) {
    if (!(error instanceof Outdated)) throw error;
    const { current } = error;
    const isEcho =
      current.id === ref.id && current.revision === ref.revision + 1 && current.cursor === current.steps.length;
    if (!isEcho || lastStep(current)?.move.from !== from) throw error;
    return current;
  }
}

function pickDestination(call: Call, ref: GameRef, from: Source, to: Place): Promise<unknown> {
  const position = positionOf(liveGame(call.play, call.actor, ref));
  const lengths = movesFrom(position, from).filter((move) => move.to === to);
  if (lengths.length > 1) return showMode(call, ref, { name: 'count', from, to });
  return showMoved(call, () => makeMove(call.play, call.actor, ref, { from, to }));
}

/** `input` is the text of a box or the choice from a menu. */
export async function runGameAction(call: Call, ref: GameRef, action: GameActionBody, input: string): Promise<unknown> {
  const { play, actor } = call;
  switch (action.do) {
    case 'tap':
      return showMoved(call, () => tapOnce(call, ref, action.from), { name: 'tapped' });
    case 'swap':
      return showMoved(call, () => swapLastMove(play, actor, ref, action), { name: 'tapped' });
    case 'move':
      return showMoved(call, () => makeMove(play, actor, ref, action));
    case 'source':
      return showMode(call, ref, { name: 'destination', from: action.from });
    case 'destination':
      return pickDestination(call, ref, action.from, action.to);
    case 'count':
      return showMoved(call, () =>
        makeMove(play, actor, ref, { from: action.from, to: action.to, count: Number(input) }),
      );
    case 'show':
      return showMode(call, ref, { name: action.mode });
    case 'undo':
      return showMoved(call, () => undo(play, actor, ref));
    case 'redo':
      return showMoved(call, () => redo(play, actor, ref));
    case 'restart':
      return showMoved(call, () => restart(play, actor, ref));
    case 'hint':
      return showHint(call, ref);
    case 'consent':
      return showHint(call, ref, { consented: true });
    case 'back':
      return showBoard(
        call,
        await backToWinnable(play, actor, ref),
        undefined,
        'Back at the last position known to be winnable.',
      );
    case 'next':
      return showStarted(call, await nextGame(play, actor, ref));
    case 'takeBack':
      return showStarted(call, takeBack(play, actor, ref));
    case 'type':
      return openMovesBox(call, ref);
    case 'typed':
      return submitMoves(call, ref, input);
    case 'share':
      return shareWin(call, ref);
    case 'review':
      return showReview(call, ref, action.page);
    case 'retry':
      return showStarted(
        call,
        retryFrom(play, actor, ref, action.played),
        'This position can be won. Try another move.',
      );
    case 'replay':
      return showReplay(call, ref, action.whose);
  }
}
