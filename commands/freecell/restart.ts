import type { Subcommand } from '../../src/discord/call.ts';
import { showBoard } from '../../src/discord/flows.ts';
import { currentGame } from '../../src/play/access.ts';
import { restart } from '../../src/play/history.ts';
import { subcommand } from '../options.ts';

export const restartCommand: Subcommand = {
  definition: subcommand('restart', 'Go back to the start of this deal; Redo keeps your moves'),
  run: (call) => showBoard(call, restart(call.play, call.actor, currentGame(call.play, call.actor))),
};
