import { showStarted } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { today } from '../../src/play/daily/index.ts';
import { describe, subcommand } from '../options.ts';
import { dateOption, readDate, suggestDates } from '../period-options.ts';

export const dailyCommand: Subcommand = {
  definition: subcommand('daily', describe('command.daily')).addStringOption(
    dateOption(describe('command.daily.date')),
  ),
  async run(call, { options }) {
    const day = readDate(call, options) ?? today(call.play).day;
    return showStarted(call, await call.perform({ do: 'day', day }));
  },
  suggest: suggestDates,
};
