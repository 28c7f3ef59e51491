import {
  type ChatInputCommandInteraction,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import { MAX_GAME_MOVES } from '../src/play/history.ts';
import { Refusal } from '../src/play/refusal.ts';
import { MAX_CELLS, type Ruleset, STANDARD, VARIANTS } from '../src/rules/ruleset.ts';

type Options = ChatInputCommandInteraction['options'];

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
  if (given !== null && !value) throw new Refusal(`The ${name} must be one of: ${values.join(', ')}.`);
  return value ?? null;
}

export function numberOption(name: string, description: string, min: number, max: number): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(min).setMaxValue(max);
}

export const countOption = numberOption('count', 'How many moves (1 if left out)', 1, MAX_GAME_MOVES);
export const cellsOption = numberOption('cells', 'Fewer free cells make a harder game (4 if left out)', 0, MAX_CELLS);
export const variantOption = choiceOption('variant', "Baker's Game builds columns by suit", {
  freecell: 'FreeCell',
  baker: "Baker's Game",
});

export function readCount(options: Options): number {
  const count = options.getInteger('count') ?? 1;
  if (count < 1) throw new Refusal('The count must be at least 1.');
  return count;
}

export function readRuleset(options: Options): Ruleset {
  const cells = options.getInteger('cells') ?? STANDARD.cells;
  if (cells < 0 || cells > MAX_CELLS) throw new Refusal(`A game has 0 to ${MAX_CELLS} cells.`);
  return { cells, variant: readChoice(options, 'variant', VARIANTS) ?? STANDARD.variant };
}
