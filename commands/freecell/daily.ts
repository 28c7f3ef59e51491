import type { Subcommand } from '../../src/discord/call.ts';
import { showStarted } from '../../src/discord/flows.ts';
import { MAX_CHOICES } from '../../src/discord/view.ts';
import { playDay } from '../../src/play/daily.ts';
import { today } from '../../src/play/daily-deal.ts';
import { addDays, dayLabel } from '../../src/play/day.ts';
import { readDay } from '../../src/play/read-day.ts';
import { orRefuse } from '../../src/play/refusal.ts';
import { subcommand } from '../options.ts';

export const dailyCommand: Subcommand = {
  definition: subcommand('daily', "Play today's deal for a crown").addStringOption((option) =>
    option.setName('date').setDescription('A past day, to play as practice').setAutocomplete(true),
  ),

  async run(call, { options }) {
    const { day } = today(call.play);
    const date = options.getString('date');
    return showStarted(call, await playDay(call.play, call.actor, date === null ? day : orRefuse(readDay(date, day))));
  },

  suggest({ play }, typed) {
    const open = today(play).day;
    const read = readDay(typed, open);
    const recent = Array.from({ length: MAX_CHOICES }, (_, back) => addDays(open, -1 - back));
    const matching = recent.filter((day) =>
      `${day} ${dayLabel(day)}`.toLowerCase().includes(typed.trim().toLowerCase()),
    );
    const days = new Set([...(read.ok && read.value <= open ? [read.value] : []), ...matching]);
    return [...days].map((day) => ({ name: dayLabel(day), value: day }));
  },
};
