import {
  type ChatInputCommandInteraction,
  Locale,
  SlashCommandBooleanOption,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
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
import { MAX_GAME_MOVES } from '../src/play/game/index.ts';
import { AUTO } from '../src/play/player/index.ts';
import type { Key } from '../src/rules/phrase.ts';
import { MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../src/rules/ruleset.ts';
import { ENGLISH, languageName, languageOf, languages } from '../src/words/languages.ts';

type Options = ChatInputCommandInteraction['options'];

/** A description or a choice's label, in English. Its translations are added when the commands are registered. */
export function describe(key: Extract<Key, `command.${string}`>): string {
  return ENGLISH.say(key);
}

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

/** An option with fixed choices, given as value and label. */
export function choiceOption(
  name: string,
  description: string,
  labels: Record<string, string>,
): SlashCommandStringOption {
  const choices = Object.entries(labels).map(([value, label]) => ({ name: label, value }));
  return new SlashCommandStringOption().setName(name).setDescription(description).addChoices(choices);
}

export function readChoice<Value extends string>(
  options: Options,
  name: string,
  values: readonly Value[],
): Value | null {
  const given = options.getString(name);
  const value = values.find((candidate) => candidate === given);
  if (given !== null && !value) throw refusal('refusal.notAChoice', { option: name, choices: values.join(', ') });
  return value ?? null;
}

export function booleanOption(name: string, description: string): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption().setName(name).setDescription(description);
}

export function numberOption(name: string, description: string, min: number, max: number): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(min).setMaxValue(max);
}

export const countOption = numberOption('count', describe('command.option.count'), 1, MAX_GAME_MOVES);
export const cellsOption = numberOption('cells', describe('command.option.cells'), 0, MAX_CELLS);
export const difficultyOption = choiceOption('difficulty', describe('command.new.difficulty'), {
  easy: describe('command.choice.easy'),
  medium: describe('command.choice.medium'),
  hard: describe('command.choice.hard'),
});
export const variantOption = choiceOption('variant', describe('command.option.variant'), {
  freecell: describe('command.choice.freecell'),
  baker: describe('command.choice.baker'),
});

export function readCount(options: Options): number {
  const count = options.getInteger('count') ?? 1;
  if (count < 1) throw refusal('refusal.countTooLow');
  return count;
}

export function readRuleset(options: Options): Ruleset {
  const cells = options.getInteger('cells') ?? STANDARD.cells;
  if (cells < 0 || cells > MAX_CELLS) throw refusal('refusal.cellsOutOfRange', { most: MAX_CELLS });
  return { cells, variant: readChoice(options, 'variant', VARIANTS) ?? STANDARD.variant };
}

/** Each choice is one of Discord's locales, under the language's own name, so that anyone can find theirs. */
export function languageOption(description: string): SlashCommandStringOption {
  const localeOf = (language: string) => Object.values(Locale).find((locale) => languageOf(locale) === language);
  const named = languages().map((language) => [localeOf(language) ?? language, languageName(language)]);
  const choices = [[AUTO, describe('command.choice.auto')], ...named].slice(0, MAX_CHOICES);
  return choiceOption('language', description, Object.fromEntries(choices));
}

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
