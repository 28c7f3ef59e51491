import type { Subcommand } from '../../src/discord/call.ts';
import { showReplay } from '../../src/discord/flows.ts';
import { currentGame, lastPlayedGame } from '../../src/play/access.ts';
import { choiceOption, readChoice, subcommand } from '../options.ts';

const LINES = { mine: 'Mine', solver: "The solver's (counts as a hint if unfinished)" };

export const replayCommand: Subcommand = {
  definition: subcommand('replay', 'Watch your last game').addStringOption(
    choiceOption('line', 'Whose moves (yours if left out)', LINES),
  ),

  run(call, { options }) {
    const whose = readChoice(options, 'line', ['mine', 'solver']) ?? 'mine';
    return showReplay(call, (whose === 'mine' ? lastPlayedGame : currentGame)(call.play, call.actor), whose);
  },
};
