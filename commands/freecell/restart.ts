import { showBoard } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { describe, subcommand } from '../options.ts';

export const restartCommand: Subcommand = {
  definition: subcommand('restart', describe('command.restart')),
  run: async (call) => showBoard(call, await call.perform({ do: 'restart' }), { name: 'restarted' }),
};
