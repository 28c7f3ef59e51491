import { showBoard } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { gamesView } from '../../src/discord/practice/games.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';

export const resumeCommand: Subcommand = {
  definition: subcommand('resume', describe('command.resume')).addStringOption(
    choiceOption('game', describe('command.resume.game'), {
      practice: describe('command.choice.practice'),
      daily: describe('command.choice.daily'),
      choose: describe('command.choice.chooseGame'),
    }),
  ),

  async run(call, { options }) {
    const slot = readChoice(options, 'game', ['practice', 'daily', 'choose']);
    if (slot === 'choose') return call.respond.reply(gamesView(call));
    return showBoard(call, await call.perform({ do: 'resume', slot }));
  },
};
