import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { dealAndShow } from '../../src/discord/practice/games.ts';
import { LAST_LARGE_DEAL } from '../../src/rules/deal.ts';
import { DIFFICULTIES } from '../../src/rules/par.ts';
import {
  cellsOption,
  describe,
  difficultyOption,
  numberOption,
  readChoice,
  readRuleset,
  subcommand,
  variantOption,
} from '../options.ts';

export const newCommand: Subcommand = {
  definition: subcommand('new', describe('command.new'))
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('deal', describe('command.new.deal'), 1, LAST_LARGE_DEAL))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption)
    .addBooleanOption((option) => option.setName('public').setDescription(describe('command.new.public'))),

  run(call, { options }) {
    const isPublic = options.getBoolean('public') ?? false;
    call.respond.expectNewMessage(isPublic);
    const difficulty = readChoice(options, 'difficulty', DIFFICULTIES);
    return dealAndShow(
      call,
      { ruleset: readRuleset(options), number: options.getInteger('deal'), difficulty },
      isPublic,
    );
  },
};
