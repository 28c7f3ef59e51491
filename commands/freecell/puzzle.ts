import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { showPuzzle } from '../../src/discord/puzzle/feature.ts';
import { describe, subcommand } from '../options.ts';

export const puzzleCommand: Subcommand = {
  definition: subcommand('puzzle', describe('command.puzzle')),
  run: showPuzzle,
};
