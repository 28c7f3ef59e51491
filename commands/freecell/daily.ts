import { readDay, suggestDays } from '../../src/dates/read-day.ts';
import { showStarted } from '../../src/discord/game/flows.ts';
import type { Subcommand } from '../../src/discord/interactions/call.ts';
import { MAX_CHOICES } from '../../src/discord/interactions/view.ts';
import { orRefuse } from '../../src/play/core/index.ts';
import { today } from '../../src/play/daily/index.ts';
import { describe, subcommand } from '../options.ts';

export const dailyCommand: Subcommand = {
  definition: subcommand('daily', describe('command.daily')).addStringOption((option) =>
    option.setName('date').setDescription(describe('command.daily.date')).setAutocomplete(true),
  ),

  async run(call, { options }) {
    const { day } = today(call.play);
    const date = options.getString('date');
    return showStarted(
      call,
      await call.perform({ do: 'day', day: date === null ? day : orRefuse(readDay(date, day, call.words)) }),
    );
  },

  suggest({ play, words }, typed) {
    return suggestDays(typed, today(play).day, MAX_CHOICES, words).map((day) => ({
      name: words.tell({ day }),
      value: day,
    }));
  },
};
