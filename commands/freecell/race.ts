import { InteractionContextType } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { openLobby } from '../../src/discord/race/presses.ts';
import { refusal } from '../../src/play/core/index.ts';
import { MOST_MINUTES } from '../../src/play/race/index.ts';
import { DIFFICULTIES } from '../../src/rules/par.ts';
import { describe, difficultyOption, numberOption, readChoice, subcommand } from '../options.ts';

export const raceCommand: Subcommand = {
  definition: subcommand('race', describe('command.race'))
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('minutes', describe('command.race.minutes'), 1, MOST_MINUTES)),

  run(call, { options, context }) {
    if (context === InteractionContextType.BotDM) throw refusal('refusal.raceNeedsCompany');
    return openLobby(call, {
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      minutes: options.getInteger('minutes'),
    });
  },
};
