import type { Subcommand } from '../../src/discord/call.ts';
import { showBoard } from '../../src/discord/flows.ts';
import { currentGame } from '../../src/play/access.ts';
import { redo } from '../../src/play/history.ts';
import { countOption, readCount, subcommand } from '../options.ts';

export const redoCommand: Subcommand = {
  definition: subcommand('redo', 'Play undone moves again').addIntegerOption(countOption),
  run: (call, { options }) =>
    showBoard(call, redo(call.play, call.actor, currentGame(call.play, call.actor), readCount(options))),
};
