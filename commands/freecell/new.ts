import type { Subcommand } from '../../src/discord/call.ts';
import { dealAndShow } from '../../src/discord/flows.ts';
import { LAST_DEAL } from '../../src/rules/deal.ts';
import { DIFFICULTIES } from '../../src/rules/par.ts';
import {
  cellsOption,
  choiceOption,
  numberOption,
  readChoice,
  readRuleset,
  subcommand,
  variantOption,
} from '../options.ts';

const LEVELS = { easy: 'Easy (relaxed)', medium: 'Medium (classic)', hard: 'Hard (tricky)' };

export const newCommand: Subcommand = {
  definition: subcommand('new', 'Start a practice game')
    .addStringOption(choiceOption('difficulty', 'How easily the deal goes wrong', LEVELS))
    .addIntegerOption(numberOption('deal', 'A numbered deal, the same as in every FreeCell', 1, LAST_DEAL))
    .addIntegerOption(cellsOption)
    .addStringOption(variantOption)
    .addBooleanOption((option) => option.setName('public').setDescription('Let the channel watch')),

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
