import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { showExport } from '../../src/discord/practice/importing.ts';
import { describe, subcommand } from '../options.ts';

export const exportCommand: Subcommand = {
  definition: subcommand('export', describe('command.export')),
  run: showExport,
};
