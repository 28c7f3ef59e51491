import {
  type ChatInputCommandInteraction,
  Locale,
  type SharedNameAndDescription,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { DatePeriod } from '../src/dates/day.ts';
import { readPeriod, suggestDays, suggestWeeksAndMonths } from '../src/dates/read-period.ts';
import { periodNamed, periodTitle } from '../src/discord/daily/leaderboard.ts';
import type { Call } from '../src/discord/interactions/call.ts';
import { type Choice, MAX_CHOICES } from '../src/discord/interactions/view.ts';
import { orRefuse, refusal } from '../src/play/core/index.ts';
import { type Period, type PeriodName, storedName, today } from '../src/play/daily/index.ts';
import { AUTO } from '../src/play/player/index.ts';
import { MAX_GAME_MOVES } from '../src/rules/edit.ts';
import type { Key } from '../src/rules/phrase.ts';
import { MAX_CELLS, type Ruleset, STANDARD } from '../src/rules/ruleset.ts';
import { ENGLISH, languageName, languageOf, languages } from '../src/words/languages.ts';

type Options = ChatInputCommandInteraction['options'];

type CommandKey = Extract<Key, `command.${string}`>;

/** Gives a builder its name, and its description in English. Translations are added when the commands are registered. */
export function named(name: string, description: CommandKey) {
  return <Builder extends SharedNameAndDescription>(builder: Builder) =>
    builder.setName(name).setDescription(ENGLISH.say(description));
}

export function subcommand(name: string, description: CommandKey): SlashCommandSubcommandBuilder {
  return named(name, description)(new SlashCommandSubcommandBuilder());
}

export function textOption(name: string, description: CommandKey): SlashCommandStringOption {
  return named(name, description)(new SlashCommandStringOption());
}

export function numberOption(
  name: string,
  description: CommandKey,
  min: number,
  max: number,
): SlashCommandIntegerOption {
  return named(name, description)(new SlashCommandIntegerOption()).setMinValue(min).setMaxValue(max);
}

/** An option with fixed choices, given as value and label, and the way to read it. */
export function choice<Value extends string>(name: string, description: CommandKey, labels: Record<Value, CommandKey>) {
  const values = Object.keys(labels) as Value[];
  return {
    option: textOption(name, description).addChoices(
      values.map((value) => ({ name: ENGLISH.say(labels[value]), value })),
    ),
    read(options: Options): Value | null {
      const given = options.getString(name);
      const value = values.find((candidate) => candidate === given);
      if (given !== null && !value) throw refusal('refusal.notAChoice', { option: name, choices: values.join(', ') });
      return value ?? null;
    },
  };
}

export const countOption = numberOption('count', 'command.option.count', 1, MAX_GAME_MOVES);

export function readCount(options: Options): number {
  const count = options.getInteger('count') ?? 1;
  if (count < 1) throw refusal('refusal.countTooLow');
  return count;
}

export const cellsOption = numberOption('cells', 'command.option.cells', 0, MAX_CELLS);

export const VARIANT = choice('variant', 'command.option.variant', {
  freecell: 'command.choice.freecell',
  baker: 'command.choice.baker',
});

export function readRuleset(options: Options): Ruleset {
  const cells = options.getInteger('cells') ?? STANDARD.cells;
  if (cells < 0 || cells > MAX_CELLS) throw refusal('refusal.cellsOutOfRange', { most: MAX_CELLS });
  return { cells, variant: VARIANT.read(options) ?? STANDARD.variant };
}

/** Each choice is one of Discord's locales, under the language's own name, so that anyone can find theirs. */
export function languageOption(description: CommandKey): SlashCommandStringOption {
  const localeOf = (language: string) => Object.values(Locale).find((locale) => languageOf(locale) === language);
  const own = languages().map((language) => ({ name: languageName(language), value: localeOf(language) ?? language }));
  const choices = [{ name: ENGLISH.say('command.choice.auto'), value: AUTO }, ...own];
  return textOption('language', description).addChoices(choices.slice(0, MAX_CHOICES));
}

export const PERIOD_CHOICES: Record<PeriodName, CommandKey> = {
  today: 'command.choice.today',
  yesterday: 'command.choice.yesterday',
  week: 'command.choice.week',
  month: 'command.choice.month',
  all: 'command.choice.allTime',
};

export function dateOption(description: CommandKey): SlashCommandStringOption {
  return textOption('date', description).setAutocomplete(true);
}

export function suggestDates({ play, words }: Call, typed: string): Choice[] {
  return suggestDays(typed, today(play).day, MAX_CHOICES, words).map((day) => ({
    name: words.tell({ day }),
    value: day,
  }));
}

/** Weeks and months, and then days. A week is sent by its English title, which is read in every language. */
export function suggestPeriods(call: Call, typed: string): Choice[] {
  const longer = suggestWeeksAndMonths(typed, today(call.play).day, call.words).map((period) => ({
    name: periodTitle(period, call.words),
    value: period.span === 'month' ? period.day.slice(0, 7) : periodTitle(period, ENGLISH),
  }));
  return [...longer, ...suggestDates(call, typed)].slice(0, MAX_CHOICES);
}

export function readDate({ play, words }: Call, options: Options): DatePeriod | null {
  const date = options.getString('date');
  return date === null ? null : orRefuse(readPeriod(date, today(play).day, words));
}

/** The period of that name now or, with a `date`, the one that holds its first day. A date alone means what it names. */
export function readStandingsPeriod(call: Call, options: Options, name: PeriodName | null, usual: PeriodName): Period {
  const open = today(call.play).day;
  const named = readDate(call, options);
  if (named === null) return periodNamed(name ?? usual, open);
  const period = name === null ? named : { span: periodNamed(name, named.day).span, day: named.day };
  if (storedName(period) > storedName({ ...period, day: open }))
    throw refusal('refusal.futureStandings', { day: { day: period.day } });
  return period;
}
