import type { Subcommand } from '../../src/discord/call.ts';
import { showBoard } from '../../src/discord/flows.ts';
import { currentGame } from '../../src/play/access.ts';
import { undo } from '../../src/play/history.ts';
import { countOption, readCount, subcommand } from '../options.ts';

export const undoCommand: Subcommand = {
  definition: subcommand('undo', 'Take back moves').addIntegerOption(countOption),
  run: (call, { options }) =>
    showBoard(call, undo(call.play, call.actor, currentGame(call.play, call.actor), readCount(options))),
};
