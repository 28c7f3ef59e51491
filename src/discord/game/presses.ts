import type { GameRef } from '../../play/game/index.ts';
import { positionOf } from '../../rules/edit.ts';
import { type MoveRequest, movesFrom } from '../../rules/move.ts';
import type { Place, Source } from '../../rules/place.ts';
import type { GameActionBody } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { showAnswer, showReviewPuzzle } from '../puzzle/presses.ts';
import { shareWin } from '../share/share.ts';
import type { Mode } from './board-mode.ts';
import { openMovesBox, submitMoves } from './boxes.ts';
import { showBoard, showHint, showReplay, showRetry, showReview, showStarted } from './flows.ts';

async function showMode(call: Call, game: GameRef, mode: Mode): Promise<unknown> {
  return showBoard(call, await call.perform({ do: 'open', game }), mode);
}

async function showMove(call: Call, game: GameRef, move: MoveRequest): Promise<unknown> {
  return showBoard(call, await call.perform({ do: 'move', game, move }));
}

async function pickDestination(call: Call, ref: GameRef, from: Source, to: Place): Promise<unknown> {
  const position = positionOf(await call.perform({ do: 'open', game: ref }));
  const lengths = movesFrom(position, from).filter((move) => move.to === to);
  if (lengths.length > 1) return showMode(call, ref, { name: 'count', from, to });
  return showMove(call, ref, { from, to });
}

/** `input` is the text of a box or the choice from a menu. */
export async function runGameAction(call: Call, ref: GameRef, action: GameActionBody, input: string): Promise<unknown> {
  const { perform } = call;
  switch (action.do) {
    case 'tap':
      return showBoard(call, await perform({ do: 'tap', game: ref, from: action.from }), { name: 'tapped' });
    case 'swap':
      return showBoard(call, await perform({ do: 'swap', game: ref, move: action }), { name: 'tapped' });
    case 'move':
      return showMove(call, ref, action);
    case 'source':
      return showMode(call, ref, { name: 'destination', from: action.from });
    case 'destination':
      return pickDestination(call, ref, action.from, action.to);
    case 'count':
      return showMove(call, ref, { from: action.from, to: action.to, count: Number(input) });
    case 'show':
      return showMode(call, ref, { name: action.mode });
    case 'undo':
      return showBoard(call, await perform({ do: 'undo', game: ref }), { name: 'undone', count: 1 });
    case 'redo':
      return showBoard(call, await perform({ do: 'redo', game: ref }), { name: 'redone', count: 1 });
    case 'restart':
      return showBoard(call, await perform({ do: 'restart', game: ref }), { name: 'restarted' });
    case 'hint':
      return showHint(call, ref);
    case 'consent':
      return showHint(call, ref, { consented: true });
    case 'back':
      return showBoard(call, await perform({ do: 'backToWinnable', game: ref }), { name: 'winnable again' });
    case 'next':
      return showStarted(call, await perform({ do: 'next', game: ref }));
    case 'takeBack':
      return showStarted(call, await perform({ do: 'takeBack', game: ref }));
    case 'type':
      return openMovesBox(call, ref);
    case 'typed':
      return submitMoves(call, ref, input);
    case 'share':
      return shareWin(call, ref);
    case 'answer':
      return showAnswer(call, ref);
    case 'asPuzzle':
      return showReviewPuzzle(call, ref);
    case 'review':
      return showReview(call, ref, action.page);
    case 'retry':
      return showRetry(call, ref, action.played);
    case 'replay':
      return showReplay(call, ref, action.whose);
  }
}
