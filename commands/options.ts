import {
  type ChatInputCommandInteraction,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import { refusal } from '../src/play/core/index.ts';
import { MAX_GAME_MOVES } from '../src/play/game/index.ts';
import type { Key } from '../src/rules/phrase.ts';
import { MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../src/rules/ruleset.ts';
import { ENGLISH } from '../src/words/languages.ts';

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
