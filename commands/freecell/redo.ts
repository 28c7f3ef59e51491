import { showStepped } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { countOption, describe, readCount, subcommand } from '../options.ts';

export const redoCommand: Subcommand = {
  definition: subcommand('redo', describe('command.redo')).addIntegerOption(countOption),
  run: (call, { options }) => showStepped(call, 'redo', readCount(options)),
};
