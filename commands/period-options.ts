import { type ChatInputCommandInteraction, SlashCommandStringOption } from 'discord.js';
import { readDay, suggestDays } from '../src/dates/read-day.ts';
import { periodNamed } from '../src/discord/daily/leaderboard.ts';
import type { Call } from '../src/discord/interactions/call.ts';
import { type Choice, MAX_CHOICES } from '../src/discord/interactions/view.ts';
import { orRefuse, refusal } from '../src/play/core/index.ts';
import {
  type Period,
  type PeriodName,
  readPeriodDate,
  storedName,
  suggestMonth,
  today,
} from '../src/play/daily/index.ts';
import { describe } from './options.ts';

type Options = ChatInputCommandInteraction['options'];

export const PERIOD_CHOICES: Record<PeriodName, string> = {
  today: describe('command.choice.today'),
  yesterday: describe('command.choice.yesterday'),
  week: describe('command.choice.week'),
  month: describe('command.choice.month'),
  all: describe('command.choice.allTime'),
};

export function dateOption(description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName('date').setDescription(description).setAutocomplete(true);
}

export function suggestDates({ play, words }: Call, typed: string): Choice[] {
  return suggestDays(typed, today(play).day, MAX_CHOICES, words).map((day) => ({
    name: words.tell({ day }),
    value: day,
  }));
}

/** A month, and then days. */
export function suggestPeriods(call: Call, typed: string): Choice[] {
  const month = suggestMonth(typed, today(call.play).day, call.words);
  const months = month === null ? [] : [{ name: call.words.tell({ month }), value: month.slice(0, 7) }];
  return [...months, ...suggestDates(call, typed)].slice(0, MAX_CHOICES);
}

export function readDate({ play, words }: Call, options: Options): string | null {
  const date = options.getString('date');
  return date === null ? null : orRefuse(readDay(date, today(play).day, words));
}

/** The period of that name now or, with a `date`, the one that holds it. A date alone means the day or month that it names. */
export function readPeriod(
  { play, words }: Call,
  options: Options,
  name: PeriodName | null,
  usual: PeriodName,
): Period {
  const open = today(play).day;
  const date = options.getString('date');
  if (date === null) return periodNamed(name ?? usual, open);
  const named = orRefuse(readPeriodDate(date, open, words));
  const period = name === null ? named : { span: periodNamed(name, named.day).span, day: named.day };
  if (storedName(period) > storedName({ ...period, day: open }))
    throw refusal('refusal.futureStandings', { day: { day: period.day } });
  return period;
}
