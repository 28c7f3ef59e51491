import type { Subcommand } from '../../src/discord/call.ts';
import { showStandings } from '../../src/discord/flows.ts';
import { PERIOD_NAMES, type PeriodName, periodNamed } from '../../src/discord/views/leaderboard.ts';
import { today } from '../../src/play/daily-deal.ts';
import { choiceOption, readChoice, subcommand } from '../options.ts';

export const leaderboardCommand: Subcommand = {
  definition: subcommand('leaderboard', "This server's daily standings").addStringOption(
    choiceOption('period', 'Today if left out', PERIOD_NAMES),
  ),

  run(call, { options }) {
    const name = readChoice(options, 'period', Object.keys(PERIOD_NAMES) as PeriodName[]) ?? 'today';
    return showStandings(call, periodNamed(name, today(call.play).day));
  },
};
