import { showBoard } from '../game/board.ts';
import { type Action, type OnGame, refOf } from '../interactions/actions.ts';
import type { Call, DiscordFeature, Presses } from '../interactions/call.ts';
import { answerView, PUZZLE_BOARD } from './board.ts';
import { puzzleShareText, puzzleShareView } from './share.ts';
import { PUZZLE_STANDINGS } from './standings.ts';

/** The command behind each step. */
const STEPS = { open: 'puzzle', next: 'nextPuzzle', day: 'dayPuzzle', shared: 'sharedPuzzle', ratings: null } as const;

interface PuzzleActions {
  puzzle:
    | { step: 'open' | 'next' }
    | { step: 'day'; day: string }
    | { step: 'shared'; id: number }
    | { step: 'ratings'; page?: number };
  answer: OnGame;
  asPuzzle: OnGame;
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends PuzzleActions {}
}

export async function showPuzzle(call: Call): Promise<unknown> {
  call.respond.expectNewMessage();
  return showBoard(call, await call.perform({ do: 'puzzle' }));
}

async function runPuzzleAction(call: Call, action: Action<'puzzle'>): Promise<unknown> {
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
      return PUZZLE_STANDINGS.show(call, action.page);
  }
}

const presses: Presses<PuzzleActions> = {
  puzzle: { leadsTo: ({ step }) => STEPS[step], run: runPuzzleAction },
  answer: {
    leadsTo: 'animateAnswer',
    run: async (call, { game }) =>
      call.respond.show(answerView(call, await call.perform({ do: 'animateAnswer', game: refOf(game) }))),
  },
  asPuzzle: {
    leadsTo: 'reviewPuzzle',
    async run(call, { game }) {
      // A new message pushes the review and its better move out of sight.
      call.respond.expectNewMessage();
      return showBoard(call, await call.perform({ do: 'reviewPuzzle', game: refOf(game) }));
    },
  },
};

export const DISCORD_PUZZLE: DiscordFeature = {
  presses,
  boards: { puzzle: { ...PUZZLE_BOARD, shareView: puzzleShareView, shareText: puzzleShareText } },
  posts: PUZZLE_STANDINGS.posts,
};
