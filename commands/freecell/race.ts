import { InteractionContextType } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { refuseIfUnseen } from '../../src/discord/race/presses.ts';
import { racePostView } from '../../src/discord/race/race-view.ts';
import { refusal } from '../../src/play/core/index.ts';
import { MOST_MINUTES } from '../../src/play/race/index.ts';
import { DIFFICULTIES } from '../../src/rules/par.ts';
import { describe, difficultyOption, numberOption, readChoice, subcommand } from '../options.ts';

export const raceCommand: Subcommand = {
  definition: subcommand('race', describe('command.race'))
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('minutes', describe('command.race.minutes'), 1, MOST_MINUTES)),

  async run(call, { options, context }) {
    const { play, perform, respond, publicWords } = call;
    if (context === InteractionContextType.BotDM) throw refusal('refusal.raceNeedsCompany');
    refuseIfUnseen(call);
    respond.expectNewMessage(true);
    const wish = {
      difficulty: readChoice(options, 'difficulty', DIFFICULTIES),
      minutes: options.getInteger('minutes'),
    };
    const { race } = await perform({ do: 'openRace', wish });
    return respond.reply(racePostView(play, race.id, publicWords));
  },
};
