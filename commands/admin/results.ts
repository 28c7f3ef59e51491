import { periodTitle } from '../../src/discord/daily/leaderboard.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { footnote, lines } from '../../src/discord/interactions/words.ts';
import { isOver, type PeriodName, resultsCsv, storedName } from '../../src/play/daily/index.ts';
import { choiceOption, describe, readChoice, subcommand } from '../options.ts';
import { dateOption, PERIOD_CHOICES, readPeriod, suggestPeriods } from '../period-options.ts';
import { serverOf } from './server.ts';

export const resultsCommand: Subcommand = {
  definition: subcommand('results', describe('command.admin.results'))
    .addStringOption(choiceOption('period', describe('command.admin.results.period'), PERIOD_CHOICES))
    .addStringOption(dateOption(describe('command.leaderboard.date'))),

  run(call, interaction) {
    const { play, words, respond } = call;
    const { options } = interaction;
    const name = readChoice(options, 'period', Object.keys(PERIOD_CHOICES) as PeriodName[]);
    const period = readPeriod(call, options, name, 'month');
    const { csv, players } = resultsCsv(play, serverOf(interaction).id, period);
    return respond.reply({
      content: lines(
        words.say('results.summary', { period: periodTitle(period, words), count: players }),
        period.span !== 'all' && !isOver(play, period) && words.say('results.stillOpen'),
        footnote(words.say('results.leftOut')),
      ),
      file: {
        name: `freecell-${storedName(period).replace(' ', '-')}.csv`,
        data: Buffer.from(csv),
        alt: words.say('alt.results'),
      },
    });
  },

  suggest: suggestPeriods,
};
