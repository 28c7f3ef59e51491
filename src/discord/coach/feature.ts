import { showBoard } from '../game/board.ts';
import { type OnGame, refOf } from '../interactions/actions.ts';
import type { DiscordFeature, Presses } from '../interactions/call.ts';

interface CoachActions {
  coach: OnGame & { keepsMessage?: true };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends CoachActions {}
}

const presses: Presses<CoachActions> = {
  coach: {
    leadsTo: 'acceptCoach',
    async run(call, { game, keepsMessage }) {
      if (keepsMessage) call.respond.expectNewMessage();
      const coached = await call.perform({ do: 'acceptCoach', game: refOf(game) });
      return showBoard(call, coached, undefined, call.words.say('coach.turnedOn'));
    },
  },
};

export const DISCORD_COACH: DiscordFeature = { presses };
