import {
  ApplicationCommandType,
  EntryPointCommandHandlerType,
  Locale,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { characters, demand, demandUnique, parse, sum, text } from './check.ts';

const localized = (max: number) => z.partialRecord(z.enum(Locale), text(1, max)).nullish();

const named = {
  name: text(1, 32),
  name_localizations: localized(32),
  description_localizations: localized(100),
};

const choices = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: localized(100),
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
  handler: z.enum(EntryPointCommandHandlerType).optional(),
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

export const isEntryPoint = ({ type }: CommandDefinition) => type === ApplicationCommandType.PrimaryEntryPoint;

export const isUserCommand = ({ type }: CommandDefinition) => type === ApplicationCommandType.User;

export function parseCommands(body: unknown): CommandDefinition[] {
  const commands = parse(z.array(command), body);
  demandUnique(
    'the command',
    commands.map(({ type, name }) => `${name} (type ${type})`),
  );
  demand(commands.filter(isEntryPoint).length <= 1, 'an app has one Entry Point command');
  for (const each of commands) {
    demand(
      isEntryPoint(each) === (each.handler !== undefined),
      `"${each.name}": an Entry Point command needs a handler, and no other takes one`,
    );
  }
  const slashCommands = commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  demand(slashCommands.length <= 100, `an app has 100 slash commands, not ${slashCommands.length}`);
  for (const command of slashCommands) {
    checkNames(command);
    demand(command.description, `/${command.name} needs a description`);
    demand(sizeOf(command) <= 8000, `/${command.name} holds 8000 characters, not ${sizeOf(command)}`);
    checkOptions(command.options ?? []);
  }
  const userCommands = commands.filter(isUserCommand);
  demand(userCommands.length <= 15, `an app has 15 user commands, not ${userCommands.length}`);
  for (const { name, description, description_localizations, options } of userCommands) {
    const isBare = !description && Object.keys(description_localizations ?? {}).length === 0 && !options?.length;
    demand(isBare, `the user command "${name}" takes no description and no options`);
  }
  return commands;
}

export function parseSuggestions(body: unknown, option: CommandOption): Choice[] {
  const suggestions = parse(z.strictObject({ choices }), body).choices;
  checkChoiceValues(option, suggestions);
  return suggestions;
}

function checkNames({ name, name_localizations }: CommandDefinition | CommandOption): void {
  for (const each of [name, ...Object.values(name_localizations ?? {})]) checkName(each);
}

function checkName(name: string): void {
  const allowed = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u.test(name) && name === name.toLowerCase();
  demand(allowed, `the name "${name}" may have only lower-case letters, digits, - _ and '`);
}

/** Of a text and its translations, only the longest counts towards a command's size. */
function longest(text: string, translations?: Partial<Record<Locale, string>> | null): number {
  return Math.max(...[text, ...Object.values(translations ?? {})].map(characters));
}

function sizeOf(node: CommandDefinition | CommandOption): number {
  const choices = 'choices' in node ? (node.choices ?? []) : [];
  return sum([
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...choices.map(
      ({ name, name_localizations, value }) => longest(name, name_localizations) + characters(String(value)),
    ),
    ...(node.options ?? []).map(sizeOf),
  ]);
}

function checkOptions(options: readonly CommandOption[], parent?: Type): void {
  demandUnique(
    'the option',
    options.map(({ name }) => name),
  );
  for (const [index, option] of options.entries()) {
    const { name, type } = option;
    checkNames(option);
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
