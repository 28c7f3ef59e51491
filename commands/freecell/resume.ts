import type { Subcommand } from '../../src/discord/call.ts';
import { showBoard } from '../../src/discord/flows.ts';
import { resume } from '../../src/play/resume.ts';
import { choiceOption, readChoice, subcommand } from '../options.ts';

export const resumeCommand: Subcommand = {
  definition: subcommand('resume', 'Show your board again').addStringOption(
    choiceOption('game', 'Which game (the last one if left out)', { practice: 'Practice', daily: 'Daily' }),
  ),

  async run(call, { options }) {
    return showBoard(call, await resume(call.play, call.actor, readChoice(options, 'game', ['practice', 'daily'])));
  },
};
