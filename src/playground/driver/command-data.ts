import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { insist } from '../errors.ts';
import { characters } from '../limits/check.ts';
import type { CommandOption } from '../limits/commands.ts';
import type { TypedCommand } from './command-line.ts';
import {
  OPTION_ENTITIES,
  pickable,
  type Resolved,
  resolveEntity,
  resolveFile,
  type Value,
  type Viewer,
} from './entities.ts';

export type Values = Readonly<Record<string, Value | undefined>>;

/** The `data` of a command interaction, checked as Discord's client checks it. The `focused` option goes unchecked. */
export function commandData(viewer: Viewer, line: TypedCommand, values: Values, focused?: CommandOption): object {
  const given: Values = { ...Object.fromEntries(line.typed), ...values };
  for (const name of Object.keys(given)) {
    insist(
      line.options.some((option) => option.name === name),
      `/${line.name} has no option ${name}.`,
    );
  }
  const resolved: Resolved = {};
  const leaves = line.options.flatMap((option): object[] => {
    const { name, type } = option;
    const value = given[name] ?? '';
    if (option === focused) return [{ name, type, value: String(value), focused: true }];
    if (value !== '') return [{ name, type, value: optionValue(viewer, option, value, resolved) }];
    insist(focused || !option.required, `/${line.name} needs ${name}.`);
    return [];
  });
  const options = line.path.reduceRight<object[]>((options, { name, type }) => [{ name, type, options }], leaves);
  const { id, name, type } = line.command;
  return { id, name, type, options, ...(Object.keys(resolved).length > 0 && { resolved }) };
}

function optionValue(
  viewer: Viewer,
  option: CommandOption,
  value: Value,
  resolved: Resolved,
): string | number | boolean {
  const { name, type, choices } = option;
  const kind = OPTION_ENTITIES[type];
  if (kind) return resolveEntity(viewer, pickable(viewer, kind, option.channel_types), value, resolved);
  if (type === Type.Attachment) return resolveFile(viewer, value, resolved);
  insist(typeof value !== 'object', `${name} takes typed text.`);

  const text = String(value).trim();
  const isTyped = (other: string | number) => String(other).toLowerCase() === text.toLowerCase();
  if (choices?.length) {
    const choice = choices.find((choice) => isTyped(choice.value)) ?? choices.find((choice) => isTyped(choice.name));
    insist(choice, `${name} is one of ${choices.map((choice) => choice.value).join(', ')}, not "${text}".`);
    return choice.value;
  }
  if (type === Type.Boolean) {
    insist(isTyped('true') || isTyped('false'), `${name} is true or false, not "${text}".`);
    return isTyped('true');
  }
  if (type === Type.String) {
    const { min_length: min = 0, max_length: max = 6000 } = option;
    insist(characters(text) >= min && characters(text) <= max, `${name} takes ${min} to ${max} characters.`);
    // The command box is one line.
    return text.replace(/\r?\n/g, ' ');
  }
  const number = Number(text);
  const { min_value: min = -Infinity, max_value: max = Infinity } = option;
  if (type === Type.Integer) insist(Number.isSafeInteger(number), `${name} is a whole number, not "${text}".`);
  insist(Number.isFinite(number), `${name} is a number, not "${text}".`);
  insist(number >= min, `${name} is at least ${min}.`);
  insist(number <= max, `${name} is at most ${max}.`);
  return number;
}
