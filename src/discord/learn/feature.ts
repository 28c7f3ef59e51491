import { showBoard } from '../game/board.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';
import { PRACTICE_BOARD } from '../practice/board.ts';

interface LearnActions {
  learn: { lesson?: number };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends LearnActions {}
}

const presses: Presses<LearnActions> = {
  learn: {
    leadsTo: ({ lesson }) => (lesson === undefined ? 'resume' : 'learn'),
    async run(call, { lesson }) {
      call.respond.expectNewMessage();
      const game =
        lesson === undefined ? call.perform({ do: 'resume', slot: 'lesson' }) : call.perform({ do: 'learn', lesson });
      return showBoard(call, await game);
    },
  },
};

export const DISCORD_LEARN: DiscordFeature = { presses, boards: { lesson: PRACTICE_BOARD } };
