import type { GameRef } from '../../play/game/index.ts';
import type { Whose } from '../../play/help/index.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { showBoard } from '../game/board.ts';
import { type OnGame, refOf, rulesetIn } from '../interactions/actions.ts';
import type { Call, DiscordFeature, Presses } from '../interactions/call.ts';
import { type HelpPage, helpView } from './guide.ts';
import { type LineStep, showLineStep, showRestOfLine } from './line.ts';
import { showReplay } from './replay.ts';
import { showRetry, showReview } from './review.ts';

interface HelpActions {
  help: { page?: HelpPage } & Partial<Ruleset>;
  hint: OnGame;
  consent: OnGame;
  back: OnGame;
  review: OnGame & { page?: number };
  line: LineStep;
  watch: LineStep;
  retry: OnGame & { played: number };
  replay: OnGame & { whose: Whose };
}

declare module '../interactions/actions.ts' {
  interface ActionFields extends HelpActions {}
}

export async function showHint(call: Call, ref: GameRef, { consented = false } = {}): Promise<unknown> {
  const { game, hint } = await call.perform({ do: 'hint', game: ref, consented });
  return showBoard(call, game, hint ? { name: 'hint', hint } : { name: 'consent' });
}

const presses: Presses<HelpActions> = {
  help: {
    leadsTo: null,
    run(call, action) {
      const view = helpView(call, action.page ?? 'rules', rulesetIn(action));
      return action.page ? call.respond.show(view) : call.respond.reply(view);
    },
  },
  hint: { leadsTo: 'hint', run: (call, { game }) => showHint(call, refOf(game)) },
  consent: { leadsTo: 'hint', run: (call, { game }) => showHint(call, refOf(game), { consented: true }) },
  back: {
    leadsTo: 'backToWinnable',
    run: async (call, { game }) =>
      showBoard(call, await call.perform({ do: 'backToWinnable', game: refOf(game) }), { name: 'winnable again' }),
  },
  review: { leadsTo: 'review', run: (call, { game, page }) => showReview(call, refOf(game), page) },
  line: { leadsTo: 'betterLine', run: showLineStep },
  watch: { leadsTo: 'animateBetterLine', run: showRestOfLine },
  retry: { leadsTo: 'retry', run: (call, { game, played }) => showRetry(call, refOf(game), played) },
  replay: {
    // Only the solver's line is help.
    leadsTo: ({ whose }) => (whose === 'solver' ? 'replay' : null),
    run: (call, { game, whose }) => showReplay(call, refOf(game), whose),
  },
};

export const DISCORD_HELP: DiscordFeature = { presses };
