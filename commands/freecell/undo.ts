import { showStepped } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { countOption, describe, readCount, subcommand } from '../options.ts';

export const undoCommand: Subcommand = {
  definition: subcommand('undo', describe('command.undo')).addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'undo', readCount(options)),
};
