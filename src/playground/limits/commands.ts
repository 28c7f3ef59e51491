import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { characters, demand, demandUnique, parse, sum, text } from './check.ts';

const localizations = z.record(z.string(), text(1, 100)).nullish();

const named = {
  name: text(1, 32),
  name_localizations: localizations,
  description_localizations: localizations,
};

const choices = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: localizations,
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);

const plainOption = z.strictObject({
  ...named,
  type: z.enum(Type),
  description: text(1, 100),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().min(Number.MIN_SAFE_INTEGER).optional(),
  max_value: z.number().max(Number.MAX_SAFE_INTEGER).optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export type CommandOption = z.infer<typeof plainOption> & { options?: CommandOption[] };

const options: z.ZodType<CommandOption[]> = z.lazy(() =>
  z.array(plainOption.extend({ options: options.optional() })).max(25),
);

const command = z.strictObject({
  ...named,
  id: z.string().optional(),
  type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
  description: text(0, 100).default(''),
  options: options.optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  default_permission: z.boolean().nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().optional(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
});

export type Choice = z.infer<typeof choices>[number];
export type CommandDefinition = z.infer<typeof command>;

export const isSubcommand = ({ type }: CommandOption) => type === Type.Subcommand || type === Type.SubcommandGroup;

export function parseCommands(body: unknown): CommandDefinition[] {
  const commands = parse(z.array(command), body);
  demandUnique(
    'the command',
    commands.map(({ type, name }) => `${name} (type ${type})`),
  );
  const slashCommands = commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  demand(slashCommands.length <= 100, `an app has 100 slash commands, not ${slashCommands.length}`);
  for (const command of slashCommands) {
    checkName(command.name);
    demand(command.description, `/${command.name} needs a description`);
    demand(sizeOf(command) <= 8000, `/${command.name} holds 8000 characters, not ${sizeOf(command)}`);
    checkOptions(command.options ?? []);
  }
  return commands;
}

export function parseSuggestions(body: unknown, option: CommandOption): Choice[] {
  const suggestions = parse(z.strictObject({ choices }), body).choices;
  checkChoiceValues(option, suggestions);
  return suggestions;
}

function checkName(name: string): void {
  const allowed = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u.test(name) && name === name.toLowerCase();
  demand(allowed, `the name "${name}" may have only lower-case letters, digits, - _ and '`);
}

function sizeOf(node: CommandDefinition | CommandOption): number {
  const choices = 'choices' in node ? (node.choices ?? []) : [];
  const texts = [node.name, node.description, ...choices.flatMap(({ name, value }) => [name, String(value)])];
  return sum(texts.map(characters)) + sum((node.options ?? []).map(sizeOf));
}

function checkOptions(options: readonly CommandOption[], parent?: Type): void {
  demandUnique(
    'the option',
    options.map(({ name }) => name),
  );
  for (const [index, option] of options.entries()) {
    const { name, type } = option;
    checkName(name);
    demand(isSubcommand(option) === isSubcommand(options[0]), 'a subcommand cannot stand beside an option');
    demand(parent !== Type.SubcommandGroup || type === Type.Subcommand, 'a group holds only subcommands');
    demand(parent !== Type.Subcommand || !isSubcommand(option), `the subcommand "${name}" is nested too deep`);
    demand(!option.required || index === 0 || options[index - 1].required, `required "${name}" must come first`);
    demand(!(option.autocomplete && option.choices?.length), `"${name}" has both choices and autocomplete`);
    demand(isSubcommand(option) || !option.options?.length, `"${name}" is not a subcommand, so it takes no options`);
    if (option.autocomplete || option.choices?.length) checkChoiceValues(option, option.choices ?? []);
    checkOptions(option.options ?? [], type);
  }
}

const VALUE_CHECKS: Partial<Record<Type, (value: unknown) => boolean>> = {
  [Type.String]: (value) => typeof value === 'string',
  [Type.Integer]: Number.isSafeInteger,
  [Type.Number]: Number.isFinite,
};

function checkChoiceValues({ name, type }: CommandOption, choices: readonly Choice[]): void {
  const fits = VALUE_CHECKS[type];
  demand(fits, `"${name}" is of a type that takes no choices`);
  for (const { value } of choices) demand(fits(value), `the choice ${value} is not of the type of "${name}"`);
}
