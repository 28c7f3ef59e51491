import { showReplay } from '../../src/discord/help/replay.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { lastPlayedGame } from '../../src/play/game/index.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';

const LINES = { mine: describe('command.choice.mine'), solver: describe('command.choice.solver') };

export const replayCommand: Subcommand = {
  definition: subcommand('replay', describe('command.replay')).addStringOption(
    choiceOption('line', describe('command.replay.line'), LINES),
  ),

  run(call, { options }) {
    const whose = readChoice(options, 'line', ['mine', 'solver']) ?? 'mine';
    return showReplay(call, lastPlayedGame(call.play, call.actor), whose);
  },
};
