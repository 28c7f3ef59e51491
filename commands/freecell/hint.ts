import { showHint } from '../../src/discord/help/feature.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { currentView } from '../../src/play/game/index.ts';
import { describe, subcommand } from '../options.ts';

export const hintCommand: Subcommand = {
  definition: subcommand('hint', describe('command.hint')),

  run(call) {
    const game = currentView(call.play, call.actor);
    call.respond.expectNewMessage(game.isPublic);
    return showHint(call, game);
  },
};
