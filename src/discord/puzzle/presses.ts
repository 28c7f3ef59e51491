import type { GameRef } from '../../play/game/index.ts';
import { showBoard, standingsServer } from '../game/flows.ts';
import type { PuzzleAction } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { answerView } from './answer.ts';
import { publicPuzzleStandingsView, puzzleStandingsView } from './standings.ts';

export async function showPuzzle(call: Call): Promise<unknown> {
  call.respond.expectNewMessage();
  return showBoard(call, await call.perform({ do: 'puzzle' }));
}

export async function showAnswer(call: Call, game: GameRef): Promise<unknown> {
  return call.respond.show(answerView(call, await call.perform({ do: 'animateAnswer', game })));
}

/** In a new message, which pushes the review and its better move out of sight. */
export async function showReviewPuzzle(call: Call, game: GameRef): Promise<unknown> {
  call.respond.expectNewMessage();
  return showBoard(call, await call.perform({ do: 'reviewPuzzle', game }));
}

/** With no page, in a new message, so that the board or post stays. */
export function showPuzzleStandings(call: Call, page?: number): Promise<unknown> {
  const guildId = standingsServer(call);
  if (page === undefined) call.respond.expectNewMessage();
  return call.respond.show(puzzleStandingsView(call.play, guildId, call.actor.playerId, page ?? 0, call.words));
}

export function postPuzzleStandings(call: Call): Promise<unknown> {
  return call.respond.reply(publicPuzzleStandingsView(call.play, standingsServer(call), call.publicWords));
}

export async function runPuzzleAction(call: Call, action: PuzzleAction): Promise<unknown> {
  const { perform, respond } = call;
  switch (action.step) {
    case 'open':
      return showPuzzle(call);
    case 'next':
      return showBoard(call, await perform({ do: 'nextPuzzle' }));
    case 'day':
      respond.expectNewMessage();
      return showBoard(call, await perform({ do: 'dayPuzzle', day: action.day }));
    case 'shared':
      respond.expectNewMessage();
      return showBoard(call, await perform({ do: 'sharedPuzzle', id: action.id }));
    case 'ratings':
      return showPuzzleStandings(call, action.page);
  }
}
