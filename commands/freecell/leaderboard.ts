import { postStandings, showStandings } from '../../src/discord/daily/leaderboard.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { postPuzzleStandings, showPuzzleStandings } from '../../src/discord/puzzle/standings.ts';
import { refusal } from '../../src/play/core/index.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';
import { dateOption, PERIOD_CHOICES, readPeriod, suggestPeriods } from '../period-options.ts';

const CHOICES = { ...PERIOD_CHOICES, puzzles: describe('command.choice.puzzles') };

export const leaderboardCommand: Subcommand = {
  definition: subcommand('leaderboard', describe('command.leaderboard'))
    .addStringOption(choiceOption('period', describe('command.leaderboard.period'), CHOICES))
    .addStringOption(dateOption(describe('command.leaderboard.date')))
    .addBooleanOption((option) => option.setName('public').setDescription(describe('command.leaderboard.public'))),

  run(call, { options }) {
    const name = readChoice(options, 'period', Object.keys(CHOICES) as (keyof typeof CHOICES)[]);
    if (name === 'puzzles') {
      if (options.getString('date') !== null) throw refusal('refusal.ratingsHaveNoDate');
      return options.getBoolean('public') ? postPuzzleStandings(call) : showPuzzleStandings(call);
    }
    const period = readPeriod(call, options, name, 'today');
    return options.getBoolean('public') ? postStandings(call, period) : showStandings(call, period);
  },

  suggest: suggestPeriods,
};
