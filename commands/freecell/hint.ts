import type { Subcommand } from '../../src/discord/call.ts';
import { showHint } from '../../src/discord/flows.ts';
import { currentGame } from '../../src/play/access.ts';
import { describe, subcommand } from '../options.ts';

export const hintCommand: Subcommand = {
  definition: subcommand('hint', describe('command.hint')),

  run(call) {
    const game = currentGame(call.play, call.actor);
    call.respond.expectNewMessage(game.isPublic);
    return showHint(call, game);
  },
};
